// How long the searches take, on usual grids and on the worst that we know of.
import { check, complete, findMistakes, nextStep, repair } from "../../dist/package/esm/index.js";
import { HEX, filledTo, seeded, spoilt, validCells, withSlips } from "./grids.js";
import { followHints, newPuzzle } from "./puzzles.js";
import { median, printTable, time } from "./table.js";

const EMPTY = Array.from({ length: 256 }, () => "");
const HALF_FULL = 128;

/** Five entries in each of three boxes leave the top row four cells for them, which no simple rule notices. */
function pigeonholed() {
  const cells = [...EMPTY];
  for (let box = 0; box < 3; box++) {
    for (let entry = 0; entry < 5; entry++) cells[16 * (1 + ((entry + box) % 3)) + 4 * box + (entry >> 1)] = HEX[entry];
  }
  return cells;
}

export function search() {
  const random = seeded(5);
  const puzzles = Array.from({ length: 20 }, () => newPuzzle(random));
  const tenOfEach = puzzles.flatMap((puzzle) => Array.from({ length: 10 }, () => puzzle));
  const slipped = ({ puzzle, solution }) =>
    withSlips(random, filledTo(random, puzzle, solution, HALF_FULL), solution, 3);
  const noise = (/** @type {number} */ filled) =>
    filledTo(
      random,
      EMPTY,
      EMPTY.map(() => HEX[random(16)]),
      filled,
    );
  const hardest = [
    EMPTY,
    pigeonholed(),
    spoilt(random, validCells(random), 64),
    withSlips(random, filledTo(random, puzzles[0].puzzle, puzzles[0].solution, 160), puzzles[0].solution, 20),
    ...[HALF_FULL, 255, 256].map(noise),
  ];

  const rows = [
    ["repair, 8 wrong cells", repair, tenOfEach.map(({ solution }) => spoilt(random, solution, 8))],
    ["complete, a puzzle", complete, tenOfEach.map(({ puzzle }) => puzzle)],
    ["findMistakes, half full, 3 wrong", findMistakes, tenOfEach.map(slipped)],
    [
      "nextStep, each step of a puzzle",
      nextStep,
      puzzles.flatMap(({ puzzle }) => [...followHints(puzzle)].map(({ cells }) => cells)),
    ],
  ];
  const timesOf = (call, boards) => boards.map((board) => time(() => call(board)));
  const figures = rows.map(([name, call, boards]) => {
    const usual = timesOf(call, boards);
    return [
      name,
      median(usual),
      median(usual) / median(timesOf(check, boards)),
      Math.max(...usual, ...timesOf(call, hardest)),
    ];
  });
  printTable("Searches", [["", "median, ms", "÷ check", "worst, ms"], ...figures]);
}
