import type { Problem } from "hexadoku-validator";
import type { State } from "./store.js";

/** The problems to show: the report's own, or the reason that an unfinished grid is lost. */
export function problemsOf({ report, advice }: State): Problem[] {
  if (advice?.completion?.reason) return [advice.completion.reason];
  return !report || report.problems[0]?.code === "empty-text" ? [] : report.problems;
}
