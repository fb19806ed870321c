// Between a cell's row and column, and its index in a report's cells.
import type { Position } from "hexadoku-validator";

export function indexOf({ row, column }: Position): number {
  return (row - 1) * 16 + column - 1;
}

export function positionOf(index: number): Position {
  return { row: (index >> 4) + 1, column: (index & 15) + 1 };
}

export function isSameCell(a: Position, b: Position | null): boolean {
  return a.row === b?.row && a.column === b.column;
}

/** The first of these cells, which are in reading order, that follows `after`. After the last comes the first. */
export function nextCell(cells: readonly Position[], after: Position | null): Position | null {
  return cells.find((at) => after && indexOf(at) > indexOf(after)) ?? cells[0] ?? null;
}
