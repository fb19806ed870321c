// Which entries the keys and the pad type.
import { type Report, usualAlphabets } from "hexadoku-validator";
import { type Draft, areRefused } from "./draft.js";

type Alphabet = readonly string[];

/**
 * The stated entries, or else the report's. The alphabet `before` stays for as long as it has every entry in use,
 * so that emptying the last G does not change the keys.
 */
export function alphabetOf(draft: Draft, report: Report, before: Alphabet | null): Alphabet | null {
  if (draft.entries) return draft.entries;
  if (report.cells.length === 0) return null;
  if (before && entriesInUse(report).every((entry) => before.includes(entry))) return before;
  return areRefused({ entries: report.entries }) ? null : report.entries;
}

/** Whether the grid shows too few entries to tell its alphabet, as 1 to F do, which may lack a 0 or a G. */
export function isAlphabetInDoubt(draft: Draft, report: Report): boolean {
  if (draft.entries || report.status !== "incomplete") return false;
  const used = entriesInUse(report).map((entry) => entry.toUpperCase());
  const fitting = usualAlphabets().filter(({ entries }) => used.every((entry) => entries.includes(entry)));
  return used.length < 16 && fitting.length !== 1;
}

/** "0–F" for a usual alphabet, and the entries themselves for any other. */
export function nameOfAlphabet(alphabet: Alphabet): string {
  const isUsual = usualAlphabets().some(({ entries }) => entries.join() === alphabet.join().toUpperCase());
  return isUsual ? `${alphabet[0]}–${alphabet.at(-1)}` : alphabet.join(" ");
}

function entriesInUse({ entries, cells }: Report): string[] {
  return entries.filter((name) => cells.some(({ entry, given }) => entry === name || given === name));
}
