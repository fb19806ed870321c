// The table of verdicts, which is the same in the command and the page.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { Grade, Verdict } from "hexadoku-validator";
import { counted } from "./suggestion.js";
import { visible } from "./visible.js";

export interface Row extends Pick<Grade, "grid" | "reason" | "isWrong"> {
  file: string;
  /** A picture has none. */
  verdict: Verdict | "";
}

export type Totals = Record<Row["verdict"], number>;

export const CSV_HEADER = "file,grid,verdict,reason";
export const EMPTY_FOLDER = "has no files to check.";
export const ONE_PICTURE_AT_A_TIME = "Pictures go one at a time: open each by itself in the web page.";

export function rowOf(file: string, { grid, verdict, reason, isWrong }: Grade): Row {
  return { file, grid, verdict, reason, isWrong };
}

/** For a file or a folder that gives no text. `trouble` goes on from its name, as in "cannot be opened." */
export function rowOfFailure(file: string, trouble: string): Row {
  return { file, grid: 1, verdict: "INVALID", reason: `It ${trouble}`, isWrong: true };
}

export function rowOfPicture(file: string): Row {
  return { file, grid: 1, verdict: "", reason: ONE_PICTURE_AT_A_TIME, isWrong: false };
}

export function totalsOf(rows: Iterable<Row>): Totals {
  const totals = { VALID: 0, INVALID: 0, INCOMPLETE: 0, "": 0 };
  for (const { verdict } of rows) totals[verdict]++;
  return totals;
}

/** "30 grids: 27 valid, 2 invalid, 1 incomplete." */
export function describeTotals({ "": pictures, ...judged }: Totals): string {
  const parts = Object.entries(judged).map(([verdict, count]) =>
    counted(count, verdict.toLowerCase(), verdict.toLowerCase()),
  );
  const rest = pictures > 0 ? ` ${counted(pictures, "picture is", "pictures are")} not checked.` : "";
  return `${counted(judged.VALID + judged.INVALID + judged.INCOMPLETE, "grid")}: ${parts.join(", ")}.${rest}`;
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
