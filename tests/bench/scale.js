// Many grids, and huge texts.
import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { checkAll } from "../../dist/package/esm/index.js";
import { write } from "./files.js";
import { root } from "../../scripts/shell.js";
import { rowsText, seeded, spoilt, taskText, validCells } from "./grids.js";
import { summarise } from "./race.js";
import { printTable, time } from "./table.js";

const command = join(root, "dist/package/cli.cjs");
const file = join(root, "target/bench/input.txt");

export async function collections() {
  /** @type {{ checkAll: typeof checkAll } | undefined} */
  const other = process.env.OTHER ? await import(resolve(process.env.OTHER, "dist/package/esm/index.js")) : undefined;
  const random = seeded(9);
  const grids = Array.from({ length: 2000 }, (_, index) =>
    spoilt(random, validCells(random), Number(index % 10 === 0)),
  );
  const layouts = {
    "task format": taskText,
    CSV: (/** @type {string[]} */ cells) => rowsText(cells, ","),
    "one a line": (/** @type {string[]} */ cells) => cells.join(""),
  };
  const countValid = (/** @type {ReturnType<typeof checkAll>} */ reports) =>
    Array.from(reports, ({ status }) => status).filter((status) => status === "valid").length;
  const rows = Object.entries(layouts).map(([layout, spell]) => {
    const small = `${grids.map((cells) => spell(cells)).join("\n")}\n`;
    /** @param {number} copies @param {(text: string) => number} run gives the number of valid grids */
    const timeOf = (copies, run) => {
      const text = small.repeat(copies);
      const once = () => {
        if (run(text) !== 1800 * copies) throw new Error(`The valid grids in ${layout} are miscounted.`);
      };
      return summarise([time(once), time(once), time(once)]).median;
    };
    const [few, many] = [1, 10].map((copies) => timeOf(copies, (text) => countValid(checkAll(text))));
    const byCommand = timeOf(10, (input) => {
      const { stdout } = spawnSync(process.execPath, [command], {
        input,
        encoding: "utf8",
        stdio: ["pipe", "pipe", "ignore"],
      });
      return stdout.split(/^VALID$/m).length - 1;
    });
    // In turns, so that a busy spell slows both.
    const ratio = (/** @type {typeof checkAll} */ theirs) =>
      timeOf(1, (text) => countValid(checkAll(text))) / timeOf(1, (text) => countValid(theirs(text)));
    const againstOther = other ? [summarise(Array.from({ length: 5 }, () => ratio(other.checkAll))).median] : [];
    return [layout, few, many, many / few, byCommand, ...againstOther];
  });
  const heads = [
    "",
    "checkAll, 2,000",
    "checkAll, 20,000",
    "ratio",
    "command, 20,000",
    ...(other ? ["ours ÷ other"] : []),
  ];
  printTable("Collections of grids, median ms of 3", [heads, ...rows]);
}

/** @type {Record<string, (size: number) => Uint8Array>} */
const HOSTILE_SHAPES = {
  newlines: (size) => Buffer.alloc(size, "\n"),
  "[": (size) => Buffer.alloc(size, "["),
  "one long word": (size) => Buffer.alloc(size, "a"),
  "random bytes": (size) => randomly(size, [...Array(256).keys()]),
  "short lines": (size) => Buffer.alloc(size, "a\n"),
  "one line of words": (size) => Buffer.alloc(size, "a "),
  prose: (size) =>
    Buffer.alloc(
      size,
      "The grid (which was printed in May), said she, is not the same as the one that you were sent.\n",
    ),
  "remarks between a list and its grid": (size) => {
    const random = seeded(11);
    const remarks = Buffer.alloc(size, "(some words, here, and, there too) ");
    return Buffer.from(taskText(validCells(random)).replace("\n", `\n${remarks}\n`));
  },
  "rows of 15 commas": (size) => Buffer.alloc(size, `${",".repeat(15)}\n`),
  "quotes, brackets and separators": (size) => randomly(size, Buffer.from("\"'[]{}(),;| \tab1\n")),
  "the same on one line": (size) => randomly(size, Buffer.from("\"'[]{}(),;| \tab1")),
};

/** @param {number} size @param {ArrayLike<number>} bytes */
function randomly(size, bytes) {
  const random = seeded(11);
  return Buffer.alloc(size).map(() => bytes[random(bytes.length)]);
}

export function hugeTexts() {
  // The command runs in a process of its own, which reports its peak memory and its time since Node was ready.
  const reporter = `data:text/javascript,const start=performance.now();
    process.on("exit",()=>console.log(process.resourceUsage().maxRSS,performance.now()-start))`;
  const rows = Object.entries(HOSTILE_SHAPES).map(([name, make]) => {
    const [small, large] = [3e6, 30e6].map((size) => {
      write(file, make(size));
      const { status, stdout } = spawnSync(process.execPath, ["--import", reporter, command, file], {
        encoding: "utf8",
        stdio: ["ignore", "pipe", "ignore"],
      });
      if ((status === 0) !== name.includes("grid")) throw new Error(`The command misjudges ${name}.`);
      const [kilobytes, elapsed] = stdout.trim().split(/\s/).slice(-2).map(Number);
      return { megabytes: kilobytes / 1024, elapsed };
    });
    return [name, small.elapsed, large.elapsed, large.elapsed / small.elapsed, large.megabytes];
  });
  printTable("The command on hostile texts", [["", "3 MB, ms", "30 MB, ms", "ratio", "peak MB"], ...rows]);
}
