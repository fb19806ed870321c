// The grids of one file that get a verdict.
import { type Options, type Problem, type Report, type Span, check, checkAll } from "hexadoku-validator";
import { emptyCells, isEcho } from "./progress.js";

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

export function lacksAnswer({ problems }: Report): boolean {
  return problems.some(({ code }) => (code as string) === NO_ANSWER);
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

function* pairsIn(text: string, stated: Options): Generator<Answer> {
  const textOf = ({ span }: Report) => text.slice(span?.start, span?.end);
  let number = 0;
  let puzzle: Report | null = null;
  // The task's format holds one grid, so the text is always cut as auto cuts it.
  for (const grid of checkAll(text, { ...stated, format: "auto" })) {
    number++;
    if (puzzle) {
      const options = { ...stated, puzzle: textOf(puzzle) };
      const report = placed(check(textOf(grid), options), grid);
      if (!isNextPuzzle(report)) {
        for (const problem of report.problems) if (problem.code === "bad-puzzle") problem.span = startOf(puzzle);
        yield { number, report, options };
        puzzle = null;
        continue;
      }
      yield { number: number - 1, report: unanswered(puzzle), options: stated };
    }
    puzzle = grid;
  }
  if (puzzle) yield { number, report: unanswered(puzzle), options: stated };
}

/** So many changed givens are no slip. Two puzzles of 60 givens each differ in about 13. */
const FEWEST_CHANGED_BY_ANOTHER_PUZZLE = 6;

/** A solver that prints "No solution" goes on to its next puzzle. Taken for an answer, that would shift every pair. */
function isNextPuzzle(report: Report): boolean {
  const shared = report.cells.filter(({ entry, given }) => entry !== null && given !== null);
  const changed = shared.filter(({ entry, given }) => entry !== given).length;
  return changed >= FEWEST_CHANGED_BY_ANOTHER_PUZZLE && changed > shared.length / 2 && emptyCells(report).length > 0;
}

/** A report's own span takes in the title above the grid. */
function startOf({ cells, span }: Report): Span | null {
  return cells.find((cell) => cell.span)?.span ?? span;
}

/** A text that is no grid keeps its own reason. */
function unanswered(puzzle: Report): Report {
  if (puzzle.status === "unreadable") return puzzle;
  const [message, span] = ["This puzzle has no answer after it.", startOf(puzzle)];
  const problem = { code: NO_ANSWER as string, message, cells: [], units: [], entry: null, missing: [], span };
  return { ...puzzle, status: "invalid", problems: [problem as Problem], truncated: false, notes: [] };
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
