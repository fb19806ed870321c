// What the searches find for one grid. Both outputs draw on this, so right values are withheld here and nowhere else.
import {
  type Cell,
  type Completion,
  type Mistakes,
  type Options,
  type Repair,
  type Report,
  check,
  complete,
  findMistakes,
  repair,
} from "hexadoku-validator";
import { emptyCells } from "../common/progress.js";

/** Each search runs when it is asked for, since it can take a second. */
export interface Advice {
  /** A grid that has any is unfinished, whatever its status. */
  empty: Cell[];
  /** Its `text` is the grid's own part of the file, which the report's `span` marks. */
  repair(): Repair;
  completion(): Completion["outcome"];
  mistakes(): Mistakes;
}

const NO_REPAIR: Repair = { outcome: "not-applicable", changes: [], text: null };

/** What the library would say, without reading up to 32 MB three times more. */
const FOR_UNREADABLE: Advice = {
  empty: [],
  repair: () => NO_REPAIR,
  completion: () => "unknown",
  mistakes: () => ({ outcome: "not-applicable", cells: [] }),
};

export function adviceOn(report: Report, fileText: string, stated: Options, reveal: boolean): Advice {
  if (report.status === "unreadable" || !report.span) return FOR_UNREADABLE;
  const text = fileText.slice(report.span.start, report.span.end);
  const { options, empty } = withGapsInTaskFormat(text, stated) ?? { options: stated, empty: gapsOf(report) };
  const isSecret = empty.length > 0 && !reveal;
  return {
    empty,
    // A grid whose only empty cells are givens counts as full for `repair`, which would then tell the right values.
    repair: () => (isSecret ? NO_REPAIR : repair(text, options)),
    completion: () => complete(text, options).outcome,
    mistakes() {
      const { outcome, cells } = findMistakes(text, options);
      return { outcome, cells: isSecret ? cells.map((cell) => ({ ...cell, right: null })) : cells };
    },
  };
}

/**
 * The task's format reads the "." of an empty cell as a wrong entry, and the repair of those would be the solution.
 * So such a grid is searched as auto reads it. Its text is the whole file, so the spans hold.
 */
function withGapsInTaskFormat(text: string, stated: Options): { options: Options; empty: Cell[] } | null {
  if (stated.format !== "task") return null;
  const options: Options = { ...stated, format: "auto" };
  const empty = emptyCells(check(text, options));
  return empty.length > 0 ? { options, empty } : null;
}

/** Three times its share: no slip puts an entry in so many cells. */
const MOST_FOR_AN_ENTRY = 48;

/** The empty cells, and those that were meant to be: a `?` that `--blank` did not name, or a 0 in half of a grid of 0 to F. */
function gapsOf({ cells, entries }: Report): Cell[] {
  const counts = new Map<string | null, number>();
  for (const { entry } of cells) counts.set(entry, (counts.get(entry) ?? 0) + 1);
  const isGap = (entry: string) =>
    (/^[\p{Punctuation}]+$/u.test(entry) && !entries.includes(entry)) || counts.get(entry)! > MOST_FOR_AN_ENTRY;
  return cells.filter(({ entry }) => entry === null || isGap(entry));
}
