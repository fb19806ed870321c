import { type Position, check, setCell } from "hexadoku-validator";
import { positionOf } from "../../js/common/position.js";
import { type Draft, optionsOf } from "./draft.js";

/** `null` empties the cell. */
export interface Edit extends Position {
  entry: string | null;
}

/** @throws RangeError if one of them cannot be written. */
export function withEdits(text: string, edits: readonly Edit[], draft: Draft): string {
  return edits.reduce((text, edit) => setCell(text, edit, edit.entry, optionsOf(draft)), text);
}

/**
 * The grid draws the givens that a text leaves out, and what it shows must be what is judged. They are not written
 * into a text that contradicts the puzzle, which may be the wrong one.
 */
export function withGivens(text: string, draft: Draft): string {
  if (draft.puzzle === undefined) return text;
  const { status, cells, problems } = check(text, optionsOf(draft));
  if (status === "unreadable" || problems.some(({ code }) => code === "given-changed")) return text;
  const leftOut = cells.flatMap(({ entry, given }, cell) =>
    entry === null && given !== null ? { ...positionOf(cell), entry: given } : [],
  );
  try {
    return withEdits(text, leftOut, draft);
  } catch (error) {
    if (error instanceof RangeError) return text;
    throw error;
  }
}
