// How long the searches take, on ordinary grids and on the worst that we know of.
import { complete, findMistakes, nextStep, repair } from "../../dist/package/esm/index.js";
import {
  HEX,
  filledTo,
  fitting,
  seeded,
  shuffledGaps,
  some,
  spoilt,
  taskText,
  validCells,
  withSlips,
} from "./grids.js";
import { followHints, newPuzzle } from "./puzzles.js";
import { summarise } from "./race.js";
import { printTable, time } from "./table.js";

/** @typedef {import("./grids.js").Random} Random */
/** @typedef {{ puzzle: string[], solution: string[] }} Puzzle */
/** @typedef {{ puzzle: string[], cells: string[] }} Answer */
/** @typedef {[name: string, trials: number, prepare: () => () => string]} Case */

const EMPTY = Array.from({ length: 256 }, () => "");
const HALF_FULL = 128;
const MOSTLY_FULL = Math.round(0.7 * 256);

/**
 * A puzzler slips once, then fills each cell that only one entry fits, until `count` cells are wrong. Where there is
 * no such cell, they work out a right entry. If they come to a dead end first, they start again.
 * @param {Random} random @param {Puzzle} of @param {number} count @returns {Answer}
 */
function spreadSlip(random, { puzzle, solution }, count) {
  for (;;) {
    const cells = withSlips(random, filledTo(random, puzzle, solution, HALF_FULL), solution, 1);
    for (let wrong = 1; ;) {
      if (wrong === count) return { puzzle, cells };
      const gaps = shuffledGaps(random, cells);
      const forced = gaps.find((cell) => fitting(cells, cell).length === 1);
      const cell = forced ?? gaps.find((cell) => fitting(cells, cell).includes(solution[cell]));
      if (cell === undefined) break;
      cells[cell] = forced === undefined ? solution[cell] : fitting(cells, cell)[0];
      if (cells[cell] !== solution[cell]) wrong++;
    }
  }
}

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
  const wrong = (/** @type {number} */ count) => () => repairing(spoilt(random, validCells(random), count));
  const repairing = (/** @type {string[]} */ cells) => {
    const text = taskText(cells);
    return () => repair(text).outcome;
  };
  const completing = (/** @type {() => string[]} */ make) => () => {
    const cells = make();
    return () => complete(cells).outcome;
  };
  const finding = (/** @type {() => Answer} */ make, /** @type {boolean} */ hasPuzzle) => () => {
    const { cells, puzzle } = make();
    const options = hasPuzzle ? { puzzle } : {};
    return () => findMistakes(cells, options).outcome;
  };
  /** Keeps some cells of a valid grid, then adds random entries wherever they repeat nothing. */
  const sparse = (/** @type {number} */ kept, /** @type {number} */ added) => () => {
    const [solution, cells] = [validCells(random), [...EMPTY]];
    for (const cell of some(random, kept, 256)) cells[cell] = solution[cell];
    for (let left = added; left > 0;) {
      const [cell, entry] = [random(256), HEX[random(16)]];
      if (cells[cell] || !fitting(cells, cell).includes(entry)) continue;
      cells[cell] = entry;
      left--;
    }
    return cells;
  };

  // These have a seed of their own, so that making them does not change the other grids.
  const puzzleRandom = seeded(6);
  const puzzles = Array.from({ length: 20 }, () => newPuzzle(puzzleRandom));
  const slipped = (/** @type {number} */ filled, /** @type {number} */ count) => () => {
    const { puzzle, solution } = puzzles[random(puzzles.length)];
    return { puzzle, cells: withSlips(random, filledTo(random, puzzle, solution, filled - count), solution, count) };
  };
  const spread = () => spreadSlip(random, puzzles[random(puzzles.length)], 10);
  const noise = (/** @type {number} */ filled) => () =>
    filledTo(
      random,
      EMPTY,
      EMPTY.map(() => HEX[random(16)]),
      filled,
    );
  const alone = (/** @type {() => string[]} */ make) => finding(() => ({ cells: make(), puzzle: EMPTY }), false);
  /** The puzzle uses up its share of the steps, or has many solutions, so the answer is searched too. */
  const underOpenPuzzle = (/** @type {() => string[]} */ makePuzzle) => {
    const make = () => {
      const puzzle = makePuzzle();
      return { puzzle, cells: filledTo(random, puzzle, noise(256)(), HALF_FULL) };
    };
    return finding(make, true);
  };
  /** @type {(name: string, trials: number, make: () => Answer) => Case[]} */
  const bothWays = (name, trials, make) => [
    [`findMistakes, ${name}`, trials, finding(make, false)],
    [`findMistakes, ${name}, with the puzzle`, trials, finding(make, true)],
  ];

  const hinting = (/** @type {() => string[]} */ make) => () => {
    const cells = make();
    return () => nextStep(cells).outcome;
  };
  const onTheWay = puzzles.flatMap(({ puzzle }) => Array.from(followHints(puzzle), ({ cells }) => cells));

  /** @type {Case[]} */
  const cases = [
    ["repair, 1 wrong cell", 1000, wrong(1)],
    ["repair, 8 wrong cells", 1000, wrong(8)],
    ["repair, 24 wrong cells", 50, wrong(24)],
    ["repair, 64 wrong cells", 10, wrong(64)],
    ["repair, all cells wrong", 10, wrong(256)],
    ["complete, 120 givens", 200, completing(sparse(120, 0))],
    ["complete, 100 givens", 500, completing(sparse(100, 0))],
    ["complete, 100 givens and 2 wrong", 500, completing(sparse(100, 2))],
    ["complete, 65 random givens", 500, completing(sparse(0, 65))],
    ["complete, made to be hard", 5, completing(pigeonholed)],
    ["complete, empty", 10, completing(sparse(0, 0))],
    ...[1, 2, 3].flatMap((count) => [
      ...bothWays(`half full, ${count} wrong`, 200, slipped(HALF_FULL, count)),
      ...bothWays(`70% full, ${count} wrong`, 200, slipped(MOSTLY_FULL, count)),
    ]),
    ...bothWays("a slip spread to 10 cells", 50, spread),
    ...bothWays("70% full, 20 wrong", 10, slipped(MOSTLY_FULL, 20)),
    ["findMistakes, 100 givens and 3 wrong", 50, alone(sparse(100, 3))],
    ["findMistakes, 150 random entries that break no rule", 5, alone(sparse(0, 150))],
    ["findMistakes, half full of noise", 5, alone(noise(HALF_FULL))],
    ["findMistakes, 255 cells of noise", 5, alone(noise(255))],
    ["findMistakes, full of noise", 5, alone(noise(256))],
    ["findMistakes, one entry in 255 cells", 5, alone(() => EMPTY.map((_, cell) => (cell === 0 ? "" : "A")))],
    ["findMistakes, made to be hard", 5, alone(pigeonholed)],
    ["findMistakes, noise on a puzzle of 40 givens", 5, underOpenPuzzle(sparse(40, 0))],
    ["findMistakes, noise on a puzzle made to be hard", 5, underOpenPuzzle(pigeonholed)],
    ["nextStep, each step of 20 puzzles", onTheWay.length, hinting(() => onTheWay.pop())],
    ["nextStep, 100 givens", 200, hinting(sparse(100, 0))],
    ["nextStep, 65 random givens", 200, hinting(sparse(0, 65))],
    ["nextStep, empty", 5, hinting(sparse(0, 0))],
    ["nextStep, made to be hard", 5, hinting(pigeonholed)],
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
