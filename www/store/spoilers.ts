// In an unfinished grid, the entry that a full row lacks is a value of the solution, and nobody has asked for it.
import type { Problem, Report } from "hexadoku-validator";

/** As in "Row 2 has B twice and no 9." and "… is not one of the 16 entries. Row 2 has no 9." */
const WHAT_IS_LACKING = / and no .*(?=\.$)| Row \d+ has no .*/;

export function withoutSpoiler(problem: Problem): Problem {
  return problem.missing.length === 0 ? problem : { ...problem, message: problem.message.replace(WHAT_IS_LACKING, "") };
}

export function withoutSpoilers(report: Report): Report {
  const isUnfinished = report.status === "invalid" && report.cells.some(({ entry }) => entry === null);
  return isUnfinished ? { ...report, problems: report.problems.map(withoutSpoiler) } : report;
}
