// From a report to what each cell shows and says. It follows the report, and judges nothing.
import type { Position, Problem, Report } from "../types.js";
import { indexOf, positionOf } from "../position.js";

// Keep these in step with `src/wasm/draw.rs`.
const IN_UNIT = { row: 1, column: 2, box: 4 };
const [CLASH, CULPRIT, SAME, SELECTED, CROWDED] = [8, 16, 32, 64, 128];

/** With more units lit than this, shading them all would colour the whole grid. */
const MOST_SHADED = 24;

export interface Look {
  entry: string;
  marks: number;
  label: string;
}

export function looks(
  cells: Report["cells"],
  problems: readonly Problem[],
  culprits: readonly Position[],
  selected: number,
): Look[] {
  const lit = { row: new Set<number>(), column: new Set<number>(), box: new Set<number>() };
  const said: (string | undefined)[] = [];
  const rowSaid: (string | undefined)[] = [];
  for (const problem of problems) {
    for (const { kind, number } of problem.units) lit[kind].add(number);
    for (const cell of problem.cells) said[indexOf(cell)] ??= problem.message;
    if (problem.cells.length === 0 && problem.units[0]?.kind === "row")
      rowSaid[problem.units[0].number] = problem.message;
  }
  const blamed = new Set(culprits.map(indexOf));
  const crowded = lit.row.size + lit.column.size + lit.box.size > MOST_SHADED ? CROWDED : 0;
  const selectedEntry = cells[selected]?.entry;

  return Array.from({ length: 256 }, (_, index) => {
    const { row, column } = positionOf(index);
    const box = ((row - 1) & 12) + ((column - 1) >> 2) + 1;
    const entry = cells[index]?.entry ?? "";
    let marks = crowded;
    if (lit.row.has(row)) marks |= IN_UNIT.row;
    if (lit.column.has(column)) marks |= IN_UNIT.column;
    if (lit.box.has(box)) marks |= IN_UNIT.box;
    if (said[index]) marks |= CLASH;
    if (blamed.has(index)) marks |= CULPRIT;
    if (index === selected) marks |= SELECTED;
    else if (entry === selectedEntry) marks |= SAME;
    const shown = entry.length > 64 ? `${entry.slice(0, 64)}…` : entry;
    const label = `Row ${row}, column ${column}: ${shown || "empty"}. ${blamed.has(index) ? "Should change. " : ""}`;
    return { entry: shown, marks, label: (label + (said[index] ?? rowSaid[row] ?? "")).trim() };
  });
}
