// A repair in words, for the command and the page.
import type { Repair } from "hexadoku-validator";
import { codePoint, visible } from "./visible.js";

/** As in the messages of a report. */
const LONGEST_QUOTE = 20;

export function describeChange({ row, column, from, to }: Repair["changes"][number]): string {
  return `Row ${row}, column ${column} is ${shorten(from)}. It should be ${visible(to)}.`;
}

/** The sentence that leads; "" if there is no repair to offer. */
export function describeRepair({ outcome, changes }: Repair): string {
  if (outcome === "several") return `Changing ${cells(changes.length)} would mend it, but in more than one way.`;
  if (outcome !== "unique") return "";
  return changes.length === 1 ? describeChange(changes[0]) : `Changing ${cells(changes.length)} mends it.`;
}

export function cells(count: number): string {
  return count === 1 ? "1 cell" : `${count} cells`;
}

/** "А should be A" would baffle, so a lone character outside ASCII comes with its code point. */
function shorten(entry: string): string {
  // A character takes two code units at most.
  const characters = Array.from(entry.slice(0, 2 * (LONGEST_QUOTE + 1)));
  const shown = visible(characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join("")}…` : entry);
  const odd = Array.from(shown).filter((character) => character > "~" && character !== "…");
  return odd.length === 1 ? `${shown} (${codePoint(odd[0])})` : shown;
}
