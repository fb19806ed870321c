// The cells that were read from a picture with doubt, and that the user has yet to confirm.
import type { Position, Report } from "hexadoku-validator";
import { indexOf, isSameCell, positionOf } from "../common/position.js";
import { counted } from "../common/suggestion.js";
import type { Draft } from "./draft.js";

interface Shown {
  draft: Draft;
  report: Report;
  gridIndex: number;
}

/** A cell that has been changed in any way no longer rests on the reading. In a broken text, nothing shows that. */
export function unconfirmedCells({ draft, report, gridIndex }: Shown): Position[] {
  if (gridIndex > 0) return [];
  return (draft.unconfirmed ?? [])
    .filter(({ cell, entry }) => report.status === "unreadable" || report.cells[cell].entry === entry)
    .map(({ cell }) => positionOf(cell));
}

export function isUnconfirmed(shown: Shown, at: Position): boolean {
  return unconfirmedCells(shown).some((other) => isSameCell(other, at));
}

/** The search goes on from the top. */
export function nextUnconfirmed(shown: Shown, after: Position | null): Position | undefined {
  const cells = unconfirmedCells(shown);
  return cells.find((at) => after && indexOf(at) > indexOf(after)) ?? cells[0];
}

/** The change to the draft that confirms these cells. */
export function confirming({ draft, gridIndex }: Shown, cells: readonly Position[]): Pick<Draft, "unconfirmed"> {
  const left = draft.unconfirmed?.filter(({ cell }) => gridIndex > 0 || !cells.some((at) => indexOf(at) === cell));
  return { unconfirmed: left?.length ? left : undefined };
}

export function describeUnconfirmed(count: number): string {
  return `${counted(count, "cell is", "cells are")} unconfirmed.`;
}
