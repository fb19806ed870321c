// Seeded puzzles with one solution, and the way through them that the hints take.
import { complete, nextStep } from "../../dist/package/esm/index.js";
import { some, validCells } from "./grids.js";

/** About as many as a magazine's puzzle has. */
const USUAL_GIVENS = 112;

/**
 * It has as few givens as this, if it can. Boards have "" in their empty cells.
 * @param {import("./grids.js").Random} random
 */
export function newPuzzle(random, fewestGivens = USUAL_GIVENS) {
  const solution = validCells(random);
  const puzzle = [...solution];
  let givens = 256;
  for (const cell of some(random, 256, 256)) {
    puzzle[cell] = "";
    if (complete(puzzle).outcome !== "unique") puzzle[cell] = solution[cell];
    else if (--givens === fewestGivens) break;
  }
  return { puzzle, solution };
}

/** Each board on the way, with its hint, for as long as there is one. @param {string[]} puzzle */
export function* followHints(puzzle) {
  for (let cells = puzzle, step; (step = nextStep(cells)).cell;) {
    yield { cells, step };
    cells = cells.with(16 * (step.cell.row - 1) + step.cell.column - 1, step.entry);
  }
}
