// The file of `--puzzle`. What there is to say of it is said once, under its own name, and not with every answer.
import { type Options, check, complete } from "hexadoku-validator";
import { readInput } from "./input.js";

export interface Puzzle {
  text: string;
  /** Sentences on why it may not be the puzzle that was meant. */
  doubts: string[];
}

/** The code of the notes that `doubts` stands for. */
export const DOUBT_ABOUT_PUZZLE = "puzzle-assumed";

/** The puzzle, or the reason that it cannot be used. */
export async function readPuzzle(path: string, { entries }: Options): Promise<Puzzle | Error> {
  const text = await readInput(path, "the puzzle");
  if (text instanceof Error) return new Error(`The puzzle ${text.message}`);
  if (typeof text !== "string") return new Error(`The puzzle cannot be read. ${text.problems[0].message}`);

  // Against an empty board, whatever the library finds is about the puzzle.
  const emptyBoard = Array.from({ length: 256 }, () => null);
  const options = { puzzle: text, entries };
  const { problems, notes } = check(emptyBoard, options);
  const refusal = problems.find(({ code }) => code === "bad-puzzle");
  if (refusal) return new Error(refusal.message);

  const doubts = notes.filter(({ code }) => code === DOUBT_ABOUT_PUZZLE).map(({ message }) => message);
  if (complete(emptyBoard, options).outcome === "none") {
    doubts.push("The puzzle has no solution, so no answer can be right. A given may have been miscopied.");
  }
  return { text, doubts };
}
