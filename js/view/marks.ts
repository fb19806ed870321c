// From a report to what each cell shows and says. It follows the report, and judges nothing.
import type { Position, Problem, Report } from "../types.js";
import { indexOf, positionOf } from "../../common/position.js";

const BOX_SIDE = 4;

/** The rest of a longer entry is neither shown nor spoken. */
const LONGEST_SHOWN = 64;

/** With more units lit than this, shading them all would colour the whole grid. */
const MOST_SHADED = 24;

export interface Look {
  entry: string;
  classes: string;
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
  const isCrowded = lit.row.size + lit.column.size + lit.box.size > MOST_SHADED;
  const selectedEntry = cells[selected]?.entry;

  return Array.from({ length: 256 }, (_, index) => {
    const { row, column } = positionOf(index);
    const box = Math.floor((row - 1) / BOX_SIDE) * BOX_SIDE + Math.ceil(column / BOX_SIDE);
    const entry = cells[index]?.entry ?? "";
    const classes = classNames({
      cell: true,
      "in-row": lit.row.has(row),
      "in-column": lit.column.has(column),
      "in-box": lit.box.has(box),
      clash: said[index] !== undefined,
      culprit: blamed.has(index),
      same: index !== selected && entry === selectedEntry,
      selected: index === selected,
      crowded: isCrowded,
      top: row % BOX_SIDE === 1,
      bottom: row % BOX_SIDE === 0,
      left: column % BOX_SIDE === 1,
      right: column % BOX_SIDE === 0,
    });
    const shown = entry.length > LONGEST_SHOWN ? `${entry.slice(0, LONGEST_SHOWN)}…` : entry;
    const label = `Row ${row}, column ${column}: ${shown || "empty"}. ${blamed.has(index) ? "Should change. " : ""}`;
    return { entry: shown, classes, label: (label + (said[index] ?? rowSaid[row] ?? "")).trim() };
  });
}

function classNames(applies: Record<string, boolean>): string {
  let names = "";
  for (const name in applies) if (applies[name]) names += ` hexadoku-${name}`;
  return names.trimStart();
}
