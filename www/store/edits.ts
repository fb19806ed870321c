import { type Options, type Position, setCell } from "hexadoku-validator";

/** `null` empties the cell. */
export interface Edit extends Position {
  entry: string | null;
}

/** @throws RangeError if one of them cannot be written. */
export function withEdits(text: string, edits: readonly Edit[], options: Options): string {
  return edits.reduce((text, edit) => setCell(text, edit, edit.entry, options), text);
}
