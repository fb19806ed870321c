// A repair in words, for the command and the page.
import type { Repair } from "hexadoku-validator";

export function describeChange({ row, column, from, to }: Repair["changes"][number]): string {
  return `Row ${row}, column ${column} is ${shorten(from)}. It should be ${to}.`;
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
  const characters = Array.from(entry.slice(0, 42));
  const odd = characters.filter((character) => character > "~" || character < " ");
  const shown = characters.length > 20 ? `${characters.slice(0, 20).join("")}…` : entry;
  return odd.length === 1
    ? `${shown} (U+${odd[0].codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")})`
    : shown;
}
