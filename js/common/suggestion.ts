// What the searches found, in words, for the command and the page.
import { type Completion, type Mistakes, type Repair, quoteEntry } from "hexadoku-validator";

export function describeChange({ row, column, from, to }: Repair["changes"][number]): string {
  return `Row ${row}, column ${column} is ${quoteEntry(from)}. It should be ${quoteEntry(to)}.`;
}

/** The sentence that leads; "" if there is no repair to offer. */
export function describeRepair({ outcome, changes }: Repair): string {
  if (outcome === "several") return `Changing ${cells(changes.length)} would mend it, but in more than one way.`;
  if (outcome !== "unique") return "";
  return changes.length === 1 ? describeChange(changes[0]) : `Changing ${cells(changes.length)} mends it.`;
}

const PROSPECTS = {
  unique: "It can be finished in exactly one way.",
  several: "It can be finished in more than one way.",
  none: "It can no longer be finished.",
  unknown: "Whether it can be finished was too hard to settle.",
};

export function describeCompletion(outcome: Completion["outcome"]): string {
  return PROSPECTS[outcome];
}

/** The sentence that leads, after the one that says that the grid cannot be finished; "" if no entry is to blame. */
export function describeMistakes({ outcome, cells: { length } }: Mistakes): string {
  const wrong = `${counted(length, "entry is", "entries are")} wrong`;
  if (outcome === "unique") return `${wrong}.`;
  if (outcome === "several") return `At least ${wrong}, but there are several equally small choices.`;
  return outcome === "unknown" ? "Which entries are wrong was too hard to settle." : "";
}

/** It tells the right entry if it is given one. */
export function describeMistake(mistake: Mistakes["cells"][number], outcome: Mistakes["outcome"]): string {
  const { row, column, entry, right } = mistake;
  if (right !== null) return describeChange({ row, column, from: entry, to: right });
  return `Row ${row}, column ${column} is ${quoteEntry(entry)}, which ${outcome === "unique" ? "is" : "may be"} wrong.`;
}

/** For mistakes that are in doubt, where there is no puzzle. */
export const PUZZLE_WOULD_SETTLE = "The puzzle would settle which entries are wrong.";

export function cells(count: number): string {
  return counted(count, "cell");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en-GB")} ${count === 1 ? one : many}`;
}
