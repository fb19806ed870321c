// One puzzle and some answers to it, as boards with "" in the empty cells.
import { HEX_CELLS, rowsText, seeded, some } from "./grids.js";

export const SOLUTION = HEX_CELLS;
const givenCells = some(seeded(2), 150, 256);
/** It has one solution. Row 1 starts with three empty cells, for 0, 2 and 9, and then the given 5. */
export const PUZZLE = SOLUTION.map((entry, cell) => (givenCells.includes(cell) ? entry : ""));

/** Row 1, column 2 is 9, which breaks no rule, and should be 2. */
export const SLIP = PUZZLE.with(1, "9");
/** Row 5, column 2 is 9, and should be E. Taking out some given would do as well. */
export const SLIP_IN_DOUBT = PUZZLE.with(65, "9");
/** Valid by itself, but its 0s and 1s have changed places. */
export const OTHER_SOLUTION = SOLUTION.map((entry) => ({ 0: "1", 1: "0" })[entry] ?? entry);

export const dotted = (cells, separator) =>
  rowsText(
    cells.map((entry) => entry || "."),
    separator,
  );
export const inNumbers = (cells) => cells.map((entry) => entry && String(parseInt(entry, 16) + 1));
