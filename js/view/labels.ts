// Every word that the view speaks or shows. `GridViewLabels` describes them for embedders.
import type { Position, Problem } from "../types.js";

interface SpokenCell extends Position {
  entry: string | null;
  isGiven: boolean;
  isHalfTyped: boolean;
  isMistake: boolean;
  isCulprit: boolean;
  problem: string | null;
}

export const ENGLISH = {
  grid: "Hexadoku grid",
  cell: ({ row, column, entry, isGiven, isHalfTyped, isMistake, isCulprit, problem }: SpokenCell): string =>
    [
      `Row ${row}, column ${column}: ${entry ?? "empty"}.`,
      isGiven && "Given.",
      isHalfTyped && "Still typing.",
      isMistake && "Mistake.",
      isCulprit && "Should change.",
      problem,
    ]
      .filter(Boolean)
      .join(" "),
  problem: ({ message }: Problem): string => message,
  refused: (typed: string): string => `${typed} is not an entry of this grid.`,
  pad: "Entries",
  erase: "Erase",
  undo: "Undo",
};

export type Labels = typeof ENGLISH;
