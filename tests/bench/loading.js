// The import and a first `check`, each time in a new process.
import { execFileSync } from "node:child_process";
import { root } from "../../scripts/shell.js";
import { seeded, taskText, validCells } from "./grids.js";
import { summarise } from "./race.js";
import { printTable } from "./table.js";

const RUNS = 21;

/** Milliseconds in this checkout, which imports itself by its name as an app would. Its baseline is Node's start. */
function timeIn(checkout) {
  const script = `const start = performance.now();
    const { check } = await import("hexadoku-validator");
    if (check(${JSON.stringify(taskText(validCells(seeded(1))))}).status !== "valid") throw new Error("Misjudged");
    console.log(JSON.stringify([performance.now() - start, start]));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: checkout }));
}

export function loading() {
  const checkouts = Object.entries({ ours: root, ...(process.env.OTHER && { other: process.env.OTHER }) });
  const runs = Array.from({ length: RUNS }, () => checkouts.map(([, checkout]) => timeIn(checkout)));
  const rows = checkouts.map(([name], index) => {
    const [load, start] = [0, 1].map((part) => summarise(runs.map((run) => run[index][part])).median);
    return [name, load, load / start];
  });
  printTable("The import and a first check, ms", [["", "median", "÷ Node's own start"], ...rows]);
}
