// Every word that the view speaks or shows. `GridViewLabels` describes them for embedders.
import type { GridViewLabels } from "./types.js";

export type Labels = { [Name in keyof GridViewLabels]-?: NonNullable<GridViewLabels[Name]> };

export const ENGLISH: Labels = {
  grid: "Hexadoku grid",
  cell: ({
    row,
    column,
    entry,
    isGiven,
    isHalfTyped,
    isMistake,
    isCulprit,
    isDoubtful,
    isBlocker,
    candidates,
    crossedOut,
    problem,
  }) =>
    [
      `Row ${row}, column ${column}: ${entry ?? "empty"}.`,
      isGiven && "Printed.",
      isHalfTyped && "Still typing.",
      isDoubtful && "Unconfirmed.",
      isMistake && "Mistake.",
      isCulprit && "Should change.",
      isBlocker && "Part of the hint.",
      candidates.length > 0 && `Can be ${candidates.join(" or ")}.`,
      crossedOut.length > 0 && `Cannot be ${crossedOut.join(" or ")}.`,
      problem,
    ]
      .filter(Boolean)
      .join(" "),
  problem: ({ message }) => message,
  refused: (typed) => `${typed} is not an entry of this grid.`,
  pad: "Entries",
  erase: "Erase",
  undo: "Undo",
};
