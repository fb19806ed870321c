// Reading and reviewing a picture, beside the time that the other build takes.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { write } from "./files.js";
import { needsShared } from "../support/shared.js";
import { drawSheet, keptOutWriters } from "../support/sheets.js";
import { root } from "../../scripts/shell.js";
import { drawGrid, photograph, pixelsOf } from "./drawing.js";
import { HEX, seeded, validCells } from "./grids.js";
import { summarise } from "./race.js";
import { printTable } from "./table.js";

const RUNS = 9;
const PIXELS = "target/bench/picture.rgba";
const [SMALL, LARGE] = [
  { width: 1632, height: 1224 },
  { width: 4000, height: 3000 },
];

/**
 * It runs in another process or in the page, so it may use nothing from this file. A build with no review only reads.
 * @param {string} folder of a package's modules @param {import("./drawing.js").Pixels} pixels @param {number} runs
 */
async function timeReading(folder, pixels, runs) {
  const [{ readPicture }, { reviewPaper }] = [await import(`${folder}/picture.js`), await import(`${folder}/index.js`)];
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    const { size, cells, entries } = readPicture(pixels);
    if (size !== 16) throw new Error("The grid was not found.");
    reviewPaper?.(cells, { entries });
    times.push(performance.now() - start);
  }
  return { times };
}

/** @typedef {{ width: number, height: number }} Size @typedef {{ times: number[], megabytes?: number }} Times */

/** A process of its own, for its peak memory. @param {string} checkout @param {Size} size @returns {Times} */
function inNode(checkout, { width, height }) {
  const folder = JSON.stringify(pathToFileURL(join(checkout, "dist/package/esm")).href);
  const script = `import { readFileSync } from "node:fs";
    const pixels = { data: readFileSync("${PIXELS}"), width: ${width}, height: ${height} };
    const times = await (${timeReading})(${folder}, pixels, ${RUNS});
    const kilobytes = /VmHWM:\\s*(\\d+)/.exec(process.platform === "linux" ? readFileSync("/proc/self/status") : "")?.[1];
    console.log(JSON.stringify({ ...times, megabytes: (kilobytes ?? process.resourceUsage().maxRSS) / 1024 }));`;
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: root, encoding: "utf8" }),
  );
}

/** @returns {Promise<[string, Size, Uint8ClampedArray][]>} The paper needs the pen strokes beside the checkout. */
async function photos() {
  const page = drawGrid(validCells(seeded(16)), { side: 120 });
  const ofPrint = (/** @type {Size} */ size) => pixelsOf(photograph(page, { ...size, degrees: 4, lean: 0.1 })).data;
  const paper =
    !needsShared.skip &&
    (await drawSheet(16, keptOutWriters(), { entries: HEX, isFull: true, mistakeCount: 1, size: LARGE }));
  return [
    ["2 MP, print", SMALL, ofPrint(SMALL)],
    ["12 MP, print", LARGE, ofPrint(LARGE)],
    ...(paper ? [["12 MP, by hand", LARGE, paper.pixels.data]] : []),
  ];
}

export async function picture() {
  const rows = (await photos()).map(([name, size, data]) => {
    write(join(root, PIXELS), new Uint8Array(data));
    const { times, megabytes } = inNode(root, size);
    const { median } = summarise(times);
    const ratio = process.env.OTHER ? median / summarise(inNode(process.env.OTHER, size).times).median : "";
    return [name, median, times[0], ratio, megabytes];
  });
  printTable("Reading and reviewing a picture, ms", [["", "median", "first call", "÷ other", "peak MB"], ...rows]);
}
