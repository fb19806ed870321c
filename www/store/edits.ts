import { type Position, setCell } from "hexadoku-validator";
import { type Draft, optionsOf } from "./draft.js";

/** `null` empties the cell. */
export interface Edit extends Position {
  entry: string | null;
}

/** @throws RangeError if one of them cannot be written. */
export function withEdits(text: string, edits: readonly Edit[], draft: Draft): string {
  return edits.reduce((text, edit) => setCell(text, edit, edit.entry, optionsOf(draft)), text);
}
