// The cells that the reader of pictures called doubtful are unconfirmed, until the user confirms or changes them.
import type { Position, Report } from "hexadoku-validator";
import { indexOf, isSameCell, positionOf } from "../../js/common/position.js";
import { counted } from "../../js/common/suggestion.js";
import type { Draft } from "../store/draft.js";

interface Shown {
  draft: Draft;
  report: Report;
}

/** Otherwise nothing tells which of the text's cells are those of the picture. */
export function isOneGrid({ status, gridCount }: Report): boolean {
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

/** After the last comes the first. */
export function nextUnconfirmed(shown: Shown, after: Position | null): Position | undefined {
  const cells = unconfirmedCells(shown);
  return cells.find((at) => after && indexOf(at) > indexOf(after)) ?? cells[0];
}

/** The change to the draft that confirms these cells. */
export function confirming(shown: Shown, cells: readonly Position[]): Pick<Draft, "unconfirmed"> {
  const confirmed = cells.filter((at) => isUnconfirmed(shown, at)).map(indexOf);
  const left = shown.draft.unconfirmed?.filter(({ cell }) => !confirmed.includes(cell));
  return { unconfirmed: left?.length ? left : undefined };
}

export function describeUnconfirmed(count: number, { gridCount }: Report): string {
  const remedy = gridCount > 1 ? " To confirm, leave only the picture's grid in the text." : "";
  return `${counted(count, "cell is", "cells are")} unconfirmed.${remedy}`;
}
