// How long `repair` and `complete` take, on ordinary grids and on the worst that we know of.
import { complete, repair } from "hexadoku-validator";
import { HEX, seeded, some, spoilt, taskText, validCells } from "./grids.js";
import { summarise } from "./race.js";
import { printTable, time } from "./table.js";

export function search() {
  const random = seeded(5);
  const wrong = (/** @type {number} */ count) => () => repairing(spoilt(random, validCells(random), count));
  const repairing = (/** @type {string[]} */ cells) => {
    const text = taskText(cells);
    return () => repair(text).outcome;
  };
  /** Keeps some cells of a valid grid, then adds random entries wherever they repeat nothing. */
  const sparse = (/** @type {number} */ kept, /** @type {number} */ added) => () => {
    const [solution, cells] = [validCells(random), Array.from({ length: 256 }, () => "")];
    for (const cell of some(random, kept, 256)) cells[cell] = solution[cell];
    const sees = (/** @type {number} */ a, /** @type {number} */ b) =>
      [0xf0, 0x0f, 0xcc].some((mask) => ((a ^ b) & mask) === 0);
    for (let left = added; left > 0;) {
      const [cell, entry] = [random(256), HEX[random(16)]];
      if (cells[cell] || cells.some((other, at) => other === entry && sees(at, cell))) continue;
      cells[cell] = entry;
      left--;
    }
    return () => complete(cells).outcome;
  };
  // Five entries in each of three boxes leave the top row four cells for them, which no simple rule notices.
  const pigeonholed = () => {
    const cells = Array.from({ length: 256 }, () => "");
    for (let box = 0; box < 3; box++) {
      for (let entry = 0; entry < 5; entry++)
        cells[16 * (1 + ((entry + box) % 3)) + 4 * box + (entry >> 1)] = HEX[entry];
    }
    return () => complete(cells).outcome;
  };
  /** @type {[string, number, () => () => string][]} */
  const cases = [
    ["repair, 1 wrong cell", 1000, wrong(1)],
    ["repair, 8 wrong cells", 1000, wrong(8)],
    ["repair, 24 wrong cells", 50, wrong(24)],
    ["repair, 64 wrong cells", 10, wrong(64)],
    ["repair, all cells wrong", 10, wrong(256)],
    ["complete, 120 givens", 200, sparse(120, 0)],
    ["complete, 100 givens", 500, sparse(100, 0)],
    ["complete, 100 givens and 2 wrong", 500, sparse(100, 2)],
    ["complete, 65 random givens", 500, sparse(0, 65)],
    ["complete, made to be hard", 5, pigeonholed],
    ["complete, empty", 10, sparse(0, 0)],
  ];
  const rows = cases.map(([name, trials, prepare]) => {
    let unknown = 0;
    const { median, worst } = summarise(
      Array.from({ length: trials }, prepare).map((run) => time(() => (unknown += Number(run() === "unknown")))),
    );
    return [name, median, worst, `${unknown} of ${trials}`];
  });
  printTable("Searches, ms", [["", "median", "worst", "unknown"], ...rows]);
}
