// The words of the banner.
import { type Report, check } from "hexadoku-validator";
import { EMPTY_BOARD } from "../../js/common/puzzle.js";
import { describeTotals, totalsOf } from "../../js/common/table.js";
import { visible } from "../../js/common/visible.js";
import { type Table, countWrong } from "../batch/table.js";
import { changedGivenOf, findingsOf } from "../findings/findings.js";
import { changedCells } from "../picture/unconfirmed.js";
import { isFromPicture } from "../store/draft.js";
import { type State, pictureOf } from "../store/state.js";
import { SUMMARY, TABLE, VERDICT } from "../words.js";

export interface Banner {
  /** It picks the colour. */
  status: Report["status"] | "dead-end" | "unconfirmed" | "empty" | "failed";
  word: string;
  summary: string;
}

export const JUDGE_DISAGREES = "task-judge-disagrees";

export function bannerOf(state: State): Banner {
  const { badLink, table, showsTable, report, draft, questions } = state;
  if (badLink) return { status: "failed", word: VERDICT.badLink, summary: badLink };
  if (draft.unconfirmed && report.status !== "unreadable") {
    const count = questions ? SUMMARY.unconfirmed(questions.length) : "";
    return banner("unconfirmed", report.gridCount > 1 ? SUMMARY.leaveOneGrid : count);
  }
  if (table && showsTable) return ofTable(table);
  const others = pictureOf(state)?.reading.otherGrids.length;
  return others ? { ...ofGrid(state), summary: SUMMARY.oneOfGrids(others + 1) } : ofGrid(state);
}

function banner(status: Exclude<Banner["status"], "failed">, summary: string): Banner {
  return { status, word: VERDICT[status], summary };
}

function ofGrid(state: State): Banner {
  const { status, problems, notes } = state.report;
  if (problems[0]?.code === "empty-text") return banner("empty", SUMMARY.empty);
  if (status === "valid" && isFromPicture(state.identity.id))
    return banner(status, isAsRead(state) ? SUMMARY.validPicture : SUMMARY.validWithChanges);
  if (status === "valid")
    return banner(status, notes.some(({ doubtful }) => doubtful) ? SUMMARY.ifReadRight : SUMMARY.valid);
  if (status === "incomplete") return ofUnfinished(state);
  return banner(status, status === "invalid" ? describeInvalid(state) : SUMMARY.unreadable);
}

/** Whether the grid is known to be what its picture shows. After a fix it is not. */
function isAsRead(state: State): boolean {
  const picture = pictureOf(state);
  return picture !== null && !changedCells(picture, state.report).includes(true);
}

function ofUnfinished({ report, outlook }: State): Banner {
  if (outlook === "none") return banner("dead-end", SUMMARY.deadEnd);
  const empty = report.cells.filter(({ entry }) => entry === null);
  const open = empty.filter(({ given }) => given === null).length;
  return banner("incomplete", open > 0 ? SUMMARY.left(open) : SUMMARY.printedLeftOut(empty.length));
}

/** The card tells where. Only a repair can count the mistakes, since one typo breaks several rules. */
function describeInvalid(state: State): string {
  if (state.advice?.isOfOtherPuzzle) return SUMMARY.otherPuzzle;
  const findings = findingsOf(state);
  const changed = findings.filter(changedGivenOf).length;
  if (changed > 0) return SUMMARY.printedChanged(changed);
  const isCounted = state.advice?.repair?.outcome === "unique";
  return isCounted ? SUMMARY.mistakes(findings.length) : SUMMARY.brokenRules(state.report.problems.length);
}

/** Where the grid on the page stands in its batch; "" if it has none. */
export function placeOf({ table, showsTable, gridIndex, report }: State): string {
  if (!table || showsTable) return "";
  const row = table.rows[table.current];
  if (table.isInTextarea || !row) return TABLE.gridOfText(gridIndex + 1, report.gridCount);
  return TABLE.grid(table.fileCount > 1 ? visible(row.file) : "", row.grid);
}

/** It is green only when every grid has been judged, and is valid. */
function ofTable(table: Table): Banner {
  const { rows, progress } = table;
  const [totals, wrong] = [totalsOf(rows), countWrong(table)];
  const summary = describeTotals(totals);
  if (typeof progress === "number")
    return { status: "empty", word: VERDICT.checking, summary: rows.length ? summary : "" };
  if (progress === "stopped")
    return { status: "empty", word: VERDICT.stopped, summary: `${SUMMARY.stopped} ${summary}` };
  const count = rows.length - totals[""];
  if (wrong > 0) return { status: "invalid", word: VERDICT.someWrong(wrong, count), summary };
  if (totals.INCOMPLETE > 0)
    return { status: "incomplete", word: VERDICT.someUnfinished(totals.INCOMPLETE, count), summary };
  return { status: totals[""] > 0 ? "incomplete" : "valid", word: VERDICT.someValid(totals.VALID, count), summary };
}

/** What the table's verdicts are against; "" while a grid is shown, as that shows its own givens. */
export function puzzleInForce({ table, showsTable }: State): string {
  if (!table || !showsTable) return "";
  const { isPaired, puzzle, entries } = table.settings;
  if (isPaired) return TABLE.inPairs;
  if (puzzle === undefined) return TABLE.noPuzzle;
  const givens = check(EMPTY_BOARD, { puzzle, entries }).cells.map(({ given }) => given);
  const firstRow = givens.slice(0, 16).map((given) => given ?? "·");
  return visible(TABLE.againstPuzzle(table.puzzleName, givens.filter(Boolean).length, firstRow.join(" ")));
}
