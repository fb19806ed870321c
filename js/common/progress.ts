// How far a grid has been filled in, as its report shows.
import type { Cell, Report } from "hexadoku-validator";

/** An unreadable grid has none: what it lacks was lost, not left to fill. */
export function emptyCells({ status, cells }: Report): Cell[] {
  return status === "unreadable" ? [] : cells.filter(({ entry }) => entry === null);
}

/** Whether the grid is the puzzle over again, as a solver prints it before its answer. A full grid is an answer. */
export function isEcho({ status, cells }: Report): boolean {
  return status === "incomplete" && cells.every(({ entry, given }) => entry === given);
}
