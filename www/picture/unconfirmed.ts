// A cell of a picture is unconfirmed until the user has looked at it, or the review has no questions left.
import type { Position } from "hexadoku-validator";
import type { PictureReading } from "hexadoku-validator/picture";
import { indexOf } from "../../js/common/position.js";
import type { Draft, UnconfirmedCell } from "../store/draft.js";
import type { Edit } from "../store/edits.js";
import type { Picture, State } from "../store/state.js";

type Shown = Pick<State, "draft" | "report">;

export function hasWriting({ cells }: PictureReading): boolean {
  return cells.some(({ written }) => written);
}

/** Unless the text is one grid, its cells are not the picture's. */
export function isOneGrid({ status, gridCount }: State["report"]): boolean {
  return status !== "unreadable" && gridCount === 1;
}

/** Whether the questions stand in place of the grid. */
export function isBeingAsked({ draft, report }: Shown): boolean {
  return draft.unconfirmed !== undefined && isOneGrid(report);
}

/** One that was changed in the text has been looked at. */
export function unconfirmedCells({ draft, report }: Shown): UnconfirmedCell[] {
  return (draft.unconfirmed ?? []).filter(({ cell, entry }) => report.cells[cell].entry === entry);
}

/** The change to the draft that confirms these cells. The list may be empty until the review has had its say. */
export function confirming(shown: Shown, cells: readonly Position[]): Pick<Draft, "unconfirmed"> {
  const confirmed = cells.map(indexOf);
  return { unconfirmed: unconfirmedCells(shown).filter(({ cell }) => !confirmed.includes(cell)) };
}

/** The change that keeps a corrected cell among the questions, so that they stay in place until all are confirmed. */
export function correcting({ draft }: Shown, edit: Edit): Pick<Draft, "unconfirmed"> {
  const corrected = { cell: indexOf(edit), entry: edit.entry };
  return { unconfirmed: draft.unconfirmed?.map((read) => (read.cell === corrected.cell ? corrected : read)) };
}

/** For each cell, whether the grid no longer has the picture's entry. */
export function changedCells({ entries }: Picture, { cells }: State["report"]): boolean[] {
  return entries.map((entry, cell) => entry !== cells[cell].entry);
}
