// The grids of one file that get a verdict.
import { type Options, type Report, checkAll } from "hexadoku-validator";
import { pairsIn } from "./pairs.js";
import { isEcho } from "./progress.js";

export interface Answer {
  /** Its place among the file's grids, from 1. Echoes and puzzles count too. */
  number: number;
  /** Its spans refer to the whole file. */
  report: Report;
  /** What it was judged with. In a pair, `puzzle` is the text of the grid before. */
  options: Options;
}

/** There is always one at least. `input` is the file's text, or the report on why it has none. */
export function* answersIn(input: string | Report, options: Options, isPaired: boolean): Generator<Answer> {
  if (typeof input !== "string") return yield { number: 1, report: input, options };
  if (isPaired) return yield* pairsIn(input, options);
  let number = 0;
  for (const report of checkAll(input, options)) {
    const isLast = ++number === report.gridCount;
    if (options.puzzle === undefined || isLast || !isEcho(report)) yield { number, report, options };
  }
}
