// What the searches find for each grid of a file.
import { type Advice, type Grade, type Options, type Report, advise, nextStep } from "hexadoku-validator";
import type { Arguments } from "./arguments.js";

/** A search can take a second, so a large collection gets advice on its first grids only. */
export const MOST_ADVISED = 20;

export type Graded = Grade & { report?: Report };

/** With `--hint`, an unfinished grid has the sentences of one. */
export type AdviceWithHint = Advice & { hint?: string[] };

/** Gives a way to get the advice on each grid of one file in turn, if it is to have any. */
export function adviser(text: string, settings: Arguments): (graded: Graded) => AdviceWithHint | null {
  let advised = 0;
  return ({ status, span, puzzleSpan, report }) => {
    if (status === "valid" || report!.problems[0]?.code === "no-answer" || advised++ >= MOST_ADVISED) return null;
    const puzzle = puzzleSpan ? text.slice(puzzleSpan.start, puzzleSpan.end) : settings.options.puzzle;
    // What is unreadable may be 32 MB, and gets the same advice as nothing.
    const grid = status === "unreadable" ? "" : text.slice(span?.start, span?.end);
    const options = { ...settings.options, puzzle };
    const advice = advise(grid, options);
    return settings.hint && advice.empty.length > 0 ? { ...advice, hint: hintOn(grid, options) } : advice;
  };
}

function hintOn(grid: string, options: Options): string[] {
  // `--format task` takes no grid with empty cells, but whoever asks for a hint has one.
  const { messages, reasons } = nextStep(grid, { ...options, format: "auto" });
  return options.reveal ? [...messages, ...reasons.map(({ message }) => message)] : messages.slice(0, 2);
}
