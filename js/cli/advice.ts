// What the searches find for one grid. Both outputs draw on this, so right values are withheld here and nowhere else.
import {
  type Cell,
  type Completion,
  type Mistakes,
  type Options,
  type Repair,
  type Report,
  complete,
  findMistakes,
  repair,
} from "hexadoku-validator";
import { gapsOf } from "../common/gaps.js";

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
  const { options, cells: empty } = gapsOf(text, report, stated);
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
