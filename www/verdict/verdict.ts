// The words of the banner.
import { type Report, check } from "hexadoku-validator";
import { EMPTY_BOARD } from "../../js/common/puzzle.js";
import { cells, counted, describeCompletion } from "../../js/common/suggestion.js";
import { describeTotals, totalsOf } from "../../js/common/table.js";
import { visible } from "../../js/common/visible.js";
import { type Table, countWrong } from "../batch/table.js";
import { changedGivenOf, findingsOf } from "../findings/findings.js";
import { countUnconfirmed, describeUnconfirmed } from "../picture/unconfirmed.js";
import type { State } from "../store/state.js";

export interface Banner {
  /** It picks the colour. */
  status: Report["status"] | "dead-end" | "unconfirmed" | "empty" | "failed";
  word: string;
  summary: string;
}

export const JUDGE_DISAGREES = "task-judge-disagrees";

const WELCOME: Banner = {
  status: "empty",
  word: "Check a 16×16 sudoku",
  summary: "Paste it as text or as a picture, or press New grid and type it in.",
};

const ALL_RIGHT = "Every row, column and box holds each of the 16 entries once.";
const OTHER_PUZZLE = "Most of the puzzle's entries differ from this grid's. Is it the wrong puzzle?";
const IF_READ_RIGHT = "That holds if the text was read as you meant it. See how it was read.";

export function bannerOf(state: State): Banner {
  if (state.badLink) return { status: "failed", word: "Link not opened", summary: state.badLink };
  const banner = state.table && state.showsTable ? ofTable(state.table) : ofGrid(state);
  const count = countUnconfirmed(state);
  if (count === 0) return banner;
  const doubt = describeUnconfirmed(count, state.report);
  if (banner.status !== "valid") return { ...banner, summary: `${doubt} ${banner.summary}` };
  return { ...banner, status: "unconfirmed", summary: `${doubt} As the picture was read, no rule is broken.` };
}

function ofGrid(state: State): Banner {
  const { report } = state;
  const { status, problems } = report;
  if (problems[0]?.code === "empty-text") return WELCOME;
  switch (status) {
    case "valid":
      return {
        status,
        word: "VALID",
        summary: report.notes.some(({ doubtful }) => doubtful) ? IF_READ_RIGHT : ALL_RIGHT,
      };
    case "incomplete":
      return ofUnfinished(report, state);
    case "invalid":
      if (state.advice?.isOfOtherPuzzle) return { status, word: "INVALID", summary: OTHER_PUZZLE };
      return { status, word: "INVALID", summary: describeChanges(state) ?? describeProblems(report) };
    default:
      return { status, word: "INVALID", summary: describeShape(report) };
  }
}

/** Where the grid on the page stands in its batch; "" if it has none. */
export function placeOf({ table, showsTable, gridIndex, report }: State): string {
  if (!table || showsTable) return "";
  const row = table.rows[table.current];
  if (table.isInTextarea || !row) return `Grid ${gridIndex + 1} of ${report.gridCount}`;
  return table.fileCount > 1 ? `${visible(row.file)}, grid ${row.grid}` : `Grid ${row.grid.toLocaleString("en-GB")}`;
}

/** It is green only when every grid has been judged, and is valid. */
function ofTable(table: Table): Banner {
  const { rows, progress } = table;
  const [totals, wrong] = [totalsOf(rows), countWrong(table)];
  const summary = describeTotals(totals);
  if (typeof progress === "number") return { status: "empty", word: "Checking…", summary: rows.length ? summary : "" };
  if (progress === "stopped") return { status: "empty", word: "Stopped", summary: `Not all were checked. ${summary}` };
  const some = (count: number, what: string) =>
    `${count.toLocaleString("en-GB")} of ${(rows.length - totals[""]).toLocaleString("en-GB")} ${count === 1 ? "is" : "are"} ${what}`;
  if (wrong > 0) return { status: "invalid", word: some(wrong, "wrong"), summary };
  if (totals.INCOMPLETE > 0) return { status: "incomplete", word: some(totals.INCOMPLETE, "unfinished"), summary };
  return { status: totals[""] > 0 ? "incomplete" : "valid", word: some(totals.VALID, "valid"), summary };
}

/** What the table's verdicts are against; "" while a grid is shown, as that shows its own givens. */
export function puzzleInForce({ table, showsTable }: State): string {
  if (!table || !showsTable) return "";
  const { isPaired, puzzle, entries } = table.settings;
  if (isPaired) return "Each answer is checked against the puzzle before it.";
  if (puzzle === undefined) return "No puzzle is set, so any valid grid passes.";
  const givens = check(EMPTY_BOARD, { puzzle, entries }).cells.map(({ given }) => given);
  const firstRow = givens.slice(0, 16).map((given) => given ?? "·");
  const facts = `${counted(givens.filter(Boolean).length, "given")}, first row ${firstRow.join(" ")}`;
  return visible(`Checked against ${table.puzzleName || "one puzzle"}: ${facts}`);
}

function ofUnfinished(report: Report, { outlook, puzzleOutcome }: State): Banner {
  if (outlook === "none") {
    const cause = puzzleOutcome === "none" ? "A given is miscopied." : "Something is wrong.";
    return { status: "dead-end", word: "DEAD END", summary: `${describeCompletion("none")} ${cause}` };
  }
  const empty = report.cells.filter(({ entry }) => entry === null);
  const open = empty.filter(({ given }) => given === null).length;
  const left = open > 0 ? `${cells(open)} left to fill.` : `The text leaves out ${counted(empty.length, "given")}.`;
  const prospects = outlook && open > 0 && open < 256 ? describeCompletion(outlook) : "";
  return { status: "incomplete", word: "INCOMPLETE", summary: `${left} ${prospects}`.trim() };
}

/** One typo is one mistake, however many rules it breaks. */
function describeChanges(state: State): string | null {
  if (state.advice?.repair?.outcome !== "unique") return null;
  const [first, ...others] = findingsOf(state);
  const [{ culprit }, changedGiven] = [first, changedGivenOf(first)];
  if (changedGiven && others.length > 0)
    return `${changedGiven.message} ${counted(others.length, "more cell is", "more cells are")} wrong.`;
  if (others.length > 0 || !culprit) return `${counted(others.length + 1, "mistake")}.`;
  return `One mistake, in row ${culprit.row}, column ${culprit.column}.`;
}

/** What keeps the text from being one grid. A repeat may be a mere consequence of that. */
function describeShape({ problems }: Report): string {
  const ofShape = problems.filter(({ cells }) => cells.length === 0);
  const [first, ...others] = ofShape.length > 0 ? ofShape : problems;
  if (others.length === 0) return first.message;
  return `${first.message} ${others.length === 1 ? others[0].message : `${others.length} more problems follow.`}`;
}

/** "Repeats in row 5, column 9 and box 7." */
function describeProblems({ problems }: Report): string {
  if (problems.some(({ code }) => code !== "repeat")) return problems[0].message;
  const units = problems.flatMap(({ units }) => units);
  const parts = (["row", "column", "box"] as const).flatMap((kind) => {
    const numbers = [...new Set(units.filter((unit) => unit.kind === kind).map(({ number }) => number))];
    if (numbers.length > 2) return counted(numbers.length, kind, kind === "box" ? "boxes" : undefined);
    return numbers.sort((a, b) => a - b).map((number) => `${kind} ${number}`);
  });
  return `Repeats in ${new Intl.ListFormat("en-GB").format(parts)}.`;
}
