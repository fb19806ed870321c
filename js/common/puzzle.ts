// A puzzle by itself. Against an empty board, whatever the library finds is about the puzzle.
import { type Completion, type Options, check, complete } from "hexadoku-validator";

export const EMPTY_BOARD: readonly null[] = Array.from({ length: 256 }, () => null);

/** The code of the notes on how a puzzle was read. */
export const DOUBT_ABOUT_PUZZLE = "puzzle-assumed";

export const PUZZLE_HAS_NO_SOLUTION =
  "The puzzle has no solution, so no answer can be right. A printed cell may have been copied wrongly.";

/** Why the puzzle cannot be used, or else the sentences on what was assumed in reading it. */
export function inspectPuzzle({ puzzle, entries }: Options): { refusal: string } | { doubts: string[] } {
  const { problems, notes } = check(EMPTY_BOARD, { puzzle, entries });
  const refusal = problems.find(({ code }) => code === "bad-puzzle")?.message;
  if (refusal) return { refusal };
  return { doubts: notes.filter(({ code }) => code === DOUBT_ABOUT_PUZZLE).map(({ message }) => message) };
}

export function countSolutions({ puzzle, entries }: Options): Completion["outcome"] {
  return complete(EMPTY_BOARD, { puzzle, entries }).outcome;
}
