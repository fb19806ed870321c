// A file that is read as puzzles, each followed by its answer.
import { type Options, type Problem, type Report, type Span, check, checkAll } from "hexadoku-validator";
import { emptyCells, isEcho } from "./progress.js";

/** The library never gives this code: only a file that is read in pairs can lack an answer. */
const NO_ANSWER: string = "no-answer";

/** So many changed givens are no slip. Two puzzles of 60 givens each differ in about 13. */
const FEWEST_CHANGED_BY_ANOTHER_PUZZLE = 6;

export function lacksAnswer({ problems }: Report): boolean {
  return problems.some(({ code }) => code === NO_ANSWER);
}

/** One missing answer must not shift every pair after it, so each grid is first asked whether it is the next puzzle. */
export function* pairsIn(
  text: string,
  stated: Options,
): Generator<{ number: number; report: Report; options: Options }> {
  const textOf = ({ span }: Report) => text.slice(span?.start, span?.end);
  let number = 0;
  let pending: { number: number; puzzle: Report } | null = null;
  // The task's format holds one grid, so the text is always cut as auto cuts it.
  for (const [grid, next] of withNext(checkAll(text, { ...stated, format: "auto" }))) {
    number++;
    if (pending) {
      const { puzzle } = pending;
      const options = { ...stated, puzzle: textOf(puzzle) };
      const asAuto = check(textOf(grid), { ...options, format: "auto" });
      const leadsFullGrid = emptyCells(grid).length > 0 && next !== null && isFull(next);
      const opensLine = next !== null && lineOf(next) === lineOf(grid) && lineOf(grid) !== lineOf(puzzle);
      // A solver may print the puzzle again above its answer.
      if (leadsFullGrid && isEcho(asAuto) && !opensLine) continue;
      if (!opensLine && !isAnotherPuzzle(asAuto) && !(leadsFullGrid && puzzle.status === "unreadable")) {
        const report = placed(stated.format === "task" ? check(textOf(grid), options) : asAuto, grid);
        for (const problem of report.problems) if (problem.code === "bad-puzzle") problem.span = startOf(puzzle);
        yield { number, report, options };
        pending = null;
        continue;
      }
      yield { number: pending.number, report: unanswered(puzzle), options: stated };
    }
    pending = { number, puzzle: grid };
  }
  if (pending) yield { number: pending.number, report: unanswered(pending.puzzle), options: stated };
}

function* withNext(grids: Iterable<Report>): Generator<[grid: Report, next: Report | null]> {
  let last: Report | undefined;
  for (const grid of grids) {
    if (last) yield [last, grid];
    last = grid;
  }
  if (last) yield [last, null];
}

function isFull(grid: Report): boolean {
  return grid.status !== "unreadable" && emptyCells(grid).length === 0;
}

function lineOf(grid: Report): number | undefined {
  return startOf(grid)?.line;
}

/** `report` is on a grid that was judged against the puzzle before it. */
function isAnotherPuzzle(report: Report): boolean {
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
  const problem = { code: NO_ANSWER, message, cells: [], units: [], entry: null, missing: [], span };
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
