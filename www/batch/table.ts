// The table of a batch, as the panels see it.
import type { Row } from "../../js/common/table.js";
import type { Draft, LineEnd } from "../store/draft.js";

export interface Stretch {
  start: number;
  end: number;
}

/** A grid that was changed in the page. */
export interface Edit extends Stretch {
  /** One that was locked or added on this grid alone. */
  puzzle?: string | undefined;
}

/** A file of a batch. */
export interface Source {
  /** With the folders that lead to it. */
  name: string;
  /** Still on disk, as its text, or why it cannot be opened. An empty folder has none. */
  content: File | string | Error | null;
  /** What tells that the same file has come again. */
  stamp?: string;
  lineEnd?: LineEnd | undefined;
  edits?: Edit[];
}

/** A stretch of a file that is put in the textarea: one grid, with its title. */
export interface Part extends Stretch {
  /** The number of its first grid in the file. An edit may give it more than one. */
  firstGrid: number;
  /** In a file that is read in pairs, the grid before. */
  puzzle?: string | undefined;
  /** As in an `Edit`. It counts while the table has none. */
  ownPuzzle?: string | undefined;
}

export interface TableRow extends Row {
  /** Which of the batch's files. */
  source: number;
  /** `null` if there is no text to open. */
  part: Part | null;
}

export interface Settings extends Pick<Draft, "format" | "blank" | "entries" | "puzzle"> {
  /** The puzzle is then kept, but not used. */
  isPaired: boolean;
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
  settings: Settings;
  /** The name of the puzzle's file, if it came as one. */
  puzzleName: string;
}

export function countWrong({ rows }: Table): number {
  return rows.reduce((count, { isWrong }) => count + Number(isWrong), 0);
}

/** The nearest row that can be opened. The search for a wrong one goes on from the top. */
export function neighbour(table: Table, way: "previous" | "next" | "next-wrong"): TableRow | undefined {
  const { rows, current } = table;
  if (way === "previous") return rows.findLast(({ part }, index) => part && index < current);
  const fits = (row: TableRow) => row.part && (way === "next" || row.isWrong);
  const below = rows.find((row, index) => index > current && fits(row));
  return below ?? (way === "next" ? undefined : rows.find((row, index) => index < current && fits(row)));
}
