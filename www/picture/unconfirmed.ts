// The cells that the reader of pictures called doubtful are unconfirmed, until the user confirms or changes them.
import type { Position, Report } from "hexadoku-validator";
import { indexOf, isSameCell, nextCell, positionOf } from "../../js/common/position.js";
import type { Draft } from "../store/draft.js";

interface Shown {
  draft: Draft;
  report: Report;
}

/** Otherwise nothing tells which of the text's cells are those of the picture. */
function isOneGrid({ status, gridCount }: Report): boolean {
  return status !== "unreadable" && gridCount === 1;
}

/** Those that still hold what was read. */
export function unconfirmedCells({ draft, report }: Shown): Position[] {
  if (!isOneGrid(report)) return [];
  return (draft.unconfirmed ?? [])
    .filter(({ cell, entry }) => report.cells[cell].entry === entry)
    .map(({ cell }) => positionOf(cell));
}

/** While the text is not one grid, none counts as changed. */
export function countUnconfirmed(shown: Shown): number {
  return (isOneGrid(shown.report) ? unconfirmedCells(shown) : (shown.draft.unconfirmed ?? [])).length;
}

export function isUnconfirmed(shown: Shown, at: Position): boolean {
  return unconfirmedCells(shown).some((other) => isSameCell(other, at));
}

export function nextUnconfirmed(shown: Shown, after: Position | null): Position | null {
  return nextCell(unconfirmedCells(shown), after);
}

/** The change to the draft that confirms these cells. */
export function confirming(shown: Shown, cells: readonly Position[]): Pick<Draft, "unconfirmed"> {
  const confirmed = cells.filter((at) => isUnconfirmed(shown, at)).map(indexOf);
  const left = shown.draft.unconfirmed?.filter(({ cell }) => !confirmed.includes(cell));
  return { unconfirmed: left?.length ? left : undefined };
}
