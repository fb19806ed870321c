// The grids of one file that get a verdict.
import { type Options, type Report, checkAll } from "hexadoku-validator";
import { isEcho } from "../common/progress.js";
import { type Advice, adviceOn } from "./advice.js";

/** A search can take a second, so a large collection gets advice on its first grids only. */
export const MOST_ADVISED = 20;

export interface Grid {
  report: Report;
  /** `null` for a valid grid, and after `MOST_ADVISED` others. */
  advice: Advice | null;
}

/** `input` is the file's text, or the report on why it has none. */
export function* gridsOf(input: string | Report, options: Options, reveal: boolean): Generator<Grid> {
  const [text, reports] = typeof input === "string" ? [input, checkAll(input, options)] : ["", [input]];
  let [seen, advised] = [0, 0];
  for (const report of reports) {
    const isLast = ++seen === report.gridCount;
    if (options.puzzle !== undefined && !isLast && isEcho(report)) continue;
    const isAdvised = report.status !== "valid" && advised++ < MOST_ADVISED;
    yield { report, advice: isAdvised ? adviceOn(report, text, options, reveal) : null };
  }
}
