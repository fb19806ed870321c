import { type Options, type Report, type Span, repair } from "hexadoku-validator";
import { indexOf } from "../common/position.js";
import { cells, describeChange, describeRepair } from "../common/suggestion.js";

/** A search can take a second, so a large collection gets help for its first wrong grids only. */
const MOST_SEARCHES = 20;

/** Gives the lines that explain each report on one file. A note that holds for many grids is given once. */
export function explain(name: string, text: string, options: Options): (report: Report) => string[] {
  const noted = new Set<string>();
  let searches = 0;
  const at = (span: Span | null) => `${name}:${span?.line ?? 1}:${span?.column ?? 1}`;

  function help(report: Report): string[] {
    if (report.status !== "invalid" || !report.span || searches++ >= MOST_SEARCHES) return [];
    const found = repair(text.slice(report.span.start, report.span.end), options);
    if (found.outcome === "several") return [`${name}: help: ${describeRepair(found)}`];

    return found.changes.map((change) => `${at(report.cells[indexOf(change)].span)}: help: ${describeChange(change)}`);
  }

  return (report) => {
    const notes = report.notes.map(({ message }) => message).filter((message) => !noted.has(message));
    notes.forEach((message) => noted.add(message));
    const lines = report.problems.map(({ span, message }) => `${at(span)}: ${message}`);
    if (report.truncated) lines.push(`${name}: note: There are more problems than these.`);
    if (report.status === "incomplete") {
      const empty = report.cells.filter(({ entry }) => entry === null);
      lines.push(`${at(empty[0].span)}: The grid is unfinished, with ${cells(empty.length)} left to fill.`);
    }
    return [...lines, ...help(report), ...notes.map((message) => `${name}: note: ${message}`)];
  };
}
