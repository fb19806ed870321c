// What the searches found, in words, for the command and the page.
import { type Completion, type Mistakes, type Repair, quoteEntry } from "hexadoku-validator";

export function describeChange({ row, column, from, to }: Repair["changes"][number]): string {
  return `Row ${row}, column ${column} is ${quoteEntry(from)}. It should be ${quoteEntry(to)}.`;
}

/** For a repair whose outcome is `several`. */
export function describeChoiceOfRepairs({ changes }: Repair): string {
  return `Changing ${cells(changes.length)} would fix it, but in more than one way.`;
}

const PROSPECTS = {
  unique: "It can be finished in exactly one way.",
  several: "It can be finished in more than one way.",
  none: "It can no longer be finished.",
  unknown: "It was too hard to tell whether it can be finished.",
};

export function describeCompletion(outcome: Completion["outcome"]): string {
  return PROSPECTS[outcome];
}

/** The sentence that leads, after the one that says that the grid cannot be finished; "" if no entry is to blame. */
export function describeMistakes({ outcome, cells: { length } }: Mistakes): string {
  const wrong = `${counted(length, "entry is", "entries are")} wrong`;
  if (outcome === "unique") return `${wrong}.`;
  if (outcome === "several") return `At least ${wrong}, but there is more than one possibility.`;
  return outcome === "unknown" ? "It was too hard to find the wrong entries." : "";
}

/** It tells the right entry if it is given one. */
export function describeMistake(mistake: Mistakes["cells"][number], outcome: Mistakes["outcome"]): string {
  const { row, column, entry, right } = mistake;
  if (right !== null) return describeChange({ row, column, from: entry, to: right });
  return `Row ${row}, column ${column} is ${quoteEntry(entry)}, which ${outcome === "unique" ? "is" : "may be"} wrong.`;
}

export function cells(count: number): string {
  return counted(count, "cell");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en-GB")} ${count === 1 ? one : many}`;
}
