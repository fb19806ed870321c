// The table of verdicts, which is the same in the command and the page.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { Options, Report } from "hexadoku-validator";
import type { Answer } from "./answers.js";
import { emptyCells, isEcho } from "./progress.js";
import { cells, counted } from "./suggestion.js";
import { visible } from "./visible.js";

export type Verdict = "VALID" | "INVALID" | "INCOMPLETE";

export interface Row {
  file: string;
  /** Its number in the file, from 1. */
  grid: number;
  verdict: Verdict;
  /** The first of its reasons; "" for a valid grid. */
  reason: string;
}

export type Totals = Record<Verdict, number>;

export const CSV_HEADER = "file,grid,verdict,reason";

export function verdictOf({ status }: Report, { format }: Options): Verdict {
  return status === "valid" ? "VALID" : status === "incomplete" && format !== "task" ? "INCOMPLETE" : "INVALID";
}

export function rowOf(file: string, { number, report, options }: Answer): Row {
  return { file, grid: number, verdict: verdictOf(report, options), reason: reasonOf(report, options) };
}

/** For a file that cannot be opened. */
export function rowOfFailure(file: string, reason: string): Row {
  return { file, grid: 1, verdict: "INVALID", reason };
}

function reasonOf(report: Report, { puzzle }: Options): string {
  if (report.status !== "incomplete") return report.problems[0]?.message ?? "";
  if (puzzle !== undefined && isEcho(report)) return "The grid only echoes the puzzle.";
  return `The grid is unfinished, with ${cells(emptyCells(report).length)} left to fill.`;
}

export function totalsOf(rows: Iterable<Pick<Row, "verdict">>): Totals {
  const totals = { VALID: 0, INVALID: 0, INCOMPLETE: 0 };
  for (const { verdict } of rows) totals[verdict]++;
  return totals;
}

/** "30 grids: 27 valid, 2 invalid, 1 incomplete." */
export function describeTotals(totals: Totals): string {
  const parts = Object.entries(totals).map(([verdict, count]) =>
    counted(count, verdict.toLowerCase(), verdict.toLowerCase()),
  );
  return `${counted(totals.VALID + totals.INVALID + totals.INCOMPLETE, "grid")}: ${parts.join(", ")}.`;
}

/**
 * A spreadsheet runs a field that starts with one of these as a formula, unless an apostrophe leads. Where the
 * separator is a semicolon, it starts a field after each of those too, which the library's `escape_formulas` misses.
 */
const START_OF_FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

export function toCsvLine({ file, grid, verdict, reason }: Row): string {
  const inert = (text: string) => visible(text).replace(START_OF_FORMULA, "$1'");
  return stringify([[inert(file), grid, verdict, inert(reason)]], { eof: false, quoted_match: ";" });
}
