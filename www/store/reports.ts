import { type Report, checkAll } from "hexadoku-validator";
import { MOST_AT_ONCE } from "../batch/limits.js";
import { type Draft, optionsOf } from "./draft.js";

/** The reports on a draft's grids, each made when it is first wanted. A text that is too long counts as empty. */
export class Reports {
  private readonly seen: Report[] = [];
  private readonly rest: Iterator<Report>;

  constructor(readonly draft: Draft) {
    this.rest = checkAll(draft.text.length > MOST_AT_ONCE ? "" : draft.text, optionsOf(draft))[Symbol.iterator]();
  }

  /** The wanted grid, or the last if there are fewer. */
  at(wanted: number): { report: Report; gridIndex: number } {
    const { seen, rest } = this;
    while (seen.length <= wanted && seen.length < (seen[0]?.gridCount ?? 1)) seen.push(rest.next().value);
    const gridIndex = Math.min(wanted, seen.length - 1);
    return { report: seen[gridIndex], gridIndex };
  }

  /** Frees the module's copy of the text at once. */
  close(): void {
    this.rest.return?.();
  }
}
