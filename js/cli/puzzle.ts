// The file of `--puzzle`. What there is to say of it is said once, under its own name, and not with every answer.
import type { Options } from "hexadoku-validator";
import { PUZZLE_HAS_NO_SOLUTION, countSolutions, inspectPuzzle } from "../common/puzzle.js";
import { readInput } from "./input.js";

export interface Puzzle {
  text: string;
  /** Sentences on why it may not be the puzzle that was meant. */
  doubts: string[];
}

/** The puzzle, or the reason that it cannot be used. */
export async function readPuzzle(path: string, { entries }: Options): Promise<Puzzle | Error> {
  const text = await readInput(path, "the puzzle");
  if (text instanceof Error) return new Error(`The puzzle ${text.message}`);

  const inspected = inspectPuzzle({ puzzle: text, entries });
  if ("refusal" in inspected) return new Error(inspected.refusal);
  const { doubts } = inspected;
  if (countSolutions({ puzzle: text, entries }) === "none") {
    doubts.push(PUZZLE_HAS_NO_SOLUTION);
  }
  return { text, doubts };
}
