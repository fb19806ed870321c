import type { Report } from "hexadoku-validator";
import { SAVED } from "../words.js";
import type { SavedGrid } from "./forms.js";

export const LONGEST_NAME = 80;
const WORD = /[\p{Ll}\p{Lo}]{3}|\p{Lu}{5}/u;

/** The name that it was given, or its title line, or its date. `first` is the report on its first grid. */
export function nameOf({ name, draft, created }: SavedGrid, first: Report): string {
  // The end of a file's name tells it from the others.
  if (name.length > LONGEST_NAME) return `${name.slice(0, LONGEST_NAME / 2 - 1)}…${name.slice(-LONGEST_NAME / 2)}`;
  return name || titleOf(draft.text, first) || SAVED.untitled(created);
}

/** The first line of words above the cells that is neither a code fence nor the list of characters. */
export function titleOf(text: string, { cells, entries }: Report): string | undefined {
  const firstCell = cells.find(({ span }) => span)?.span;
  const isList = (line: string) => entries.length > 0 && entries.every((entry) => line.includes(entry));
  return text
    .split("\n", firstCell ? firstCell.line - 1 : 1)
    .find((line) => WORD.test(line) && !line.startsWith("```") && !isList(line))
    ?.slice(0, LONGEST_NAME)
    .replace(/^[\s#/*=-]+|[\s,;*=-]+$/g, "");
}
