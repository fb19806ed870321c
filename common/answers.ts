// The grids of one file that get a verdict.
import { type Options, type Problem, type Report, type Span, check, checkAll } from "hexadoku-validator";
import { isEcho } from "./progress.js";

export interface Answer {
  /** Its place among the file's grids, from 1. Echoes and puzzles count too. */
  number: number;
  /** Its spans refer to the whole file. */
  report: Report;
  /** What it was judged with. In a pair, `puzzle` is the text of the grid before. */
  options: Options;
}

/** The library never gives this code: only a file that is read in pairs can lack an answer. */
export const NO_ANSWER = "no-answer";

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

function* pairsIn(text: string, stated: Options): Generator<Answer> {
  let number = 0;
  let puzzle = "";
  // The task's format holds one grid, so the text is always cut as auto cuts it.
  for (const report of checkAll(text, { ...stated, format: "auto" })) {
    const own = text.slice(report.span?.start, report.span?.end);
    if (++number % 2 === 0) {
      const options = { ...stated, puzzle };
      yield { number, report: placed(check(own, options), report), options };
    } else if (number === report.gridCount) {
      yield { number, report: report.status === "unreadable" ? report : unanswered(report), options: stated };
    }
    puzzle = own;
  }
}

function unanswered(puzzle: Report): Report {
  const message = "This puzzle has no answer after it.";
  const span = puzzle.cells.find(({ span }) => span)?.span ?? puzzle.span;
  const problem = { code: NO_ANSWER as string, message, cells: [], units: [], entry: null, missing: [], span };
  return { ...puzzle, status: "invalid", problems: [problem as Problem], notes: [] };
}

/** The report on a part of a file, with its spans moved to where that part stands. */
function placed(report: Report, { span: origin, gridCount }: Report): Report {
  const moved = (span: Span | null): Span | null =>
    span && origin
      ? {
          start: origin.start + span.start,
          end: origin.start + span.end,
          line: origin.line + span.line - 1,
          column: span.line === 1 ? origin.column + span.column - 1 : span.column,
        }
      : span;
  for (const item of [report, ...report.cells, ...report.problems]) item.span = moved(item.span);
  return { ...report, gridCount };
}
