// The table of a batch, as the panels see it.
import type { Report } from "hexadoku-validator";
import type { Row } from "../../js/common/table.js";

/** A file of a batch: still on disk, as its text, or as the report on why it has none. */
export interface Source {
  name: string;
  content: File | string | Report;
}

/** A stretch of a file that fits the textarea: all of a short file, or one grid of a long one. */
export interface Part {
  start: number;
  end: number;
  /** The number of its first grid in the file. */
  firstGrid: number;
  /** In a file that is read in pairs, the grid before. */
  puzzle?: string | undefined;
}

export interface TableRow extends Row {
  /** Which of the batch's files. */
  source: number;
  /** `null` if there is no text to open. */
  part: Part | null;
}

export interface Table {
  rows: readonly TableRow[];
  /** The row of the grid on the page; -1 if it has none, as an echo has not. */
  current: number;
  /** From 0 to 1, while the worker is at it. */
  progress: number | "done" | "stopped";
  /** Whether the batch is just the text in the textarea. */
  isInTextarea: boolean;
  fileCount: number;
  hasPuzzle: boolean;
  isPaired: boolean;
}

/** An answer to a puzzle is wrong until it is finished. Without a puzzle, an unfinished grid may be a puzzle itself. */
export function isWrong({ verdict }: Row, { hasPuzzle, isPaired }: Table): boolean {
  return verdict === "INVALID" || (verdict === "INCOMPLETE" && (hasPuzzle || isPaired));
}

export function countWrong(table: Table): number {
  return table.rows.reduce((count, row) => count + Number(isWrong(row, table)), 0);
}

/** The nearest row that can be opened. The search for a wrong one goes on from the top. */
export function neighbour(table: Table, way: "previous" | "next" | "next-wrong"): TableRow | undefined {
  const { rows, current } = table;
  if (way === "previous") return rows.findLast(({ part }, index) => part && index < current);
  const fits = (row: TableRow) => row.part && (way === "next" || isWrong(row, table));
  const below = rows.find((row, index) => index > current && fits(row));
  return below ?? (way === "next" ? undefined : rows.find((row, index) => index < current && fits(row)));
}
