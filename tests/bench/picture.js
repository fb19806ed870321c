// Reading a picture, in Node and in Chromium, beside the least that any reader must do: one pass over the pixels.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { write } from "./files.js";
import { serve } from "../support/serve.js";
import { launchChromium } from "../support/chromium.js";
import { root } from "../../scripts/shell.js";
import { drawGrid, photograph, pixelsOf } from "./drawing.js";
import { rowsText, seeded, validCells } from "./grids.js";
import { summarise } from "./race.js";
import { printTable } from "./table.js";

const RUNS = 9;
const SIZES = [
  { name: "2 MP", width: 1632, height: 1224 },
  { name: "12 MP", width: 4000, height: 3000 },
];
const [ENTRY, PIXELS] = ["dist/package/esm/picture.js", "target/bench/picture.rgba"];

/**
 * It runs in another process or in the page, so it may use nothing from this file.
 * @param {string} entry @param {import("./drawing.js").Pixels} pixels @param {string} text @param {number} runs
 */
async function timeReading(entry, pixels, text, runs) {
  const { readPicture } = await import(entry);
  const [reading, greying] = /** @type {number[][]} */ ([[], []]);
  const grey = new Uint8Array(pixels.width * pixels.height);
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    if (readPicture(pixels).text !== text) throw new Error("The picture was misread.");
    const between = performance.now();
    const { data } = pixels;
    for (let at = 0; at < grey.length; at++) grey[at] = (data[4 * at] + data[4 * at + 1] + data[4 * at + 2]) / 3;
    reading.push(between - start);
    greying.push(performance.now() - between);
  }
  return { reading, greying };
}

/** @typedef {Awaited<ReturnType<typeof timeReading>> & { megabytes?: number }} Times */

/** A process of its own, for its peak memory. @param {{ width: number, height: number }} size @param {string} text @returns {Times} */
function inNode({ width, height }, text) {
  const script = `import { readFileSync } from "node:fs";
    const pixels = { data: readFileSync("${PIXELS}"), width: ${width}, height: ${height} };
    const times = await (${timeReading})("./${ENTRY}", pixels, ${JSON.stringify(text)}, ${RUNS});
    const kilobytes = /VmHWM:\\s*(\\d+)/.exec(process.platform === "linux" ? readFileSync("/proc/self/status") : "")?.[1];
    console.log(JSON.stringify({ ...times, megabytes: (kilobytes ?? process.resourceUsage().maxRSS) / 1024 }));`;
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: root, encoding: "utf8" }),
  );
}

/** @param {{ width: number, height: number }} size @param {string} text @returns {Promise<Times>} */
async function inChromium({ width, height }, text) {
  const [browser, site] = await Promise.all([launchChromium(), serve(root)]);
  const page = await browser.newPage();
  // Any address of the site will do, so long as it runs no script of its own.
  await page.goto(site.url + ENTRY);
  const times = await page.evaluate(`(async () => {
    const data = new Uint8Array(await (await fetch("/${PIXELS}")).arrayBuffer());
    return (${timeReading})("/${ENTRY}", { data, width: ${width}, height: ${height} }, ${JSON.stringify(text)}, ${RUNS});
  })()`);
  await browser.close();
  site.close();
  return /** @type {Times} */ (times);
}

export async function picture() {
  const cells = validCells(seeded(16));
  const page = drawGrid(cells, { side: 120 });
  const rows = [];
  const smallest = new Map();
  for (const size of SIZES) {
    write(join(root, PIXELS), new Uint8Array(pixelsOf(photograph(page, { ...size, degrees: 4, lean: 0.1 })).data));
    for (const [place, run] of /** @type {const} */ ([
      ["Node", inNode],
      ["Chromium", inChromium],
    ])) {
      const { reading, greying, megabytes = "" } = await run(size, rowsText(cells));
      const [first, { median }] = [reading[0], summarise(reading)];
      if (!smallest.has(place)) smallest.set(place, median);
      const ratios = [median / summarise(greying).median, median / smallest.get(place)];
      rows.push([`${size.name}, ${place}`, median, first, ...ratios, megabytes]);
    }
  }
  printTable("Reading a picture, ms", [["", "median", "first call", "÷ making it grey", "÷ 2 MP", "peak MB"], ...rows]);
}
