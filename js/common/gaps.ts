// The cells that a grid leaves open, whether or not they were read as empty. A repair of those would be the solution.
import { type Cell, type Options, type Report, check } from "hexadoku-validator";
import { emptyCells } from "./progress.js";

export interface Gaps {
  /** A grid that has any is unfinished, whatever its status. */
  cells: Cell[];
  /** The options to search the grid with. */
  options: Options;
}

/** Three times its share: no slip puts an entry in so many cells. */
const MOST_FOR_AN_ENTRY = 48;

/** `text` is the report's own part of the file. */
export function gapsOf(text: string, report: Report, stated: Options): Gaps {
  // The task's format reads the "." of an empty cell as a wrong entry. Its text is the whole file, so the spans hold.
  if (stated.format === "task") {
    const options: Options = { ...stated, format: "auto" };
    const cells = emptyCells(check(text, options));
    if (cells.length > 0) return { cells, options };
  }
  return { cells: meantAsEmpty(report), options: stated };
}

/** The empty cells, a `?` that `blank` did not name, or a 0 in half of a grid of 0 to F. */
function meantAsEmpty({ cells, entries }: Report): Cell[] {
  const counts = new Map<string | null, number>();
  for (const { entry } of cells) counts.set(entry, (counts.get(entry) ?? 0) + 1);
  const isGap = (entry: string) =>
    (/^[\p{Punctuation}]+$/u.test(entry) && !entries.includes(entry)) || counts.get(entry)! > MOST_FOR_AN_ENTRY;
  return cells.filter(({ entry }) => entry === null || isGap(entry));
}
