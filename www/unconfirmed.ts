// The cells that the reader of pictures called doubtful are unconfirmed, until the user confirms or changes them.
import type { Position, Report } from "hexadoku-validator";
import { indexOf, isSameCell, positionOf } from "../common/position.js";
import { counted } from "../common/suggestion.js";
import type { Draft } from "./draft.js";

interface Shown {
  draft: Draft;
  report: Report;
}

/** Those that still hold what was read. */
export function unconfirmedCells({ draft, report }: Shown): Position[] {
  return (draft.unconfirmed ?? [])
    .filter(({ cell, entry }) => report.cells[cell]?.entry === entry)
    .map(({ cell }) => positionOf(cell));
}

/** While the text is not one grid, its cells may have moved, so none counts as changed. */
export function countUnconfirmed(shown: Shown): number {
  const { draft, report } = shown;
  const isOneGrid = report.status !== "unreadable" && report.gridCount === 1;
  return (isOneGrid ? unconfirmedCells(shown) : (draft.unconfirmed ?? [])).length;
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

export function describeUnconfirmed(count: number): string {
  return `${counted(count, "cell is", "cells are")} unconfirmed.`;
}
