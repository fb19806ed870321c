/** A cell of a board. `null` and `""` are empty. */
export type Entry = string | number | null;

/** A text, or an app's own board: 256 entries, or 16 rows of 16. Nothing is guessed about a board. */
export type Input = string | readonly Entry[] | readonly (readonly Entry[])[];

/** How to read the input. */
export interface Options {
  /** `"auto"`, the default, reads any layout that people use; `"task"` reads the task's format only. */
  format?: "auto" | "task" | undefined;
  /** The mark of an empty cell. It overrules any guess; `""` says that every mark is an entry. */
  blank?: string | undefined;
  /** The printed puzzle that the input answers. It may have any layout; `format` and `blank` do not apply to it. */
  puzzle?: Input | undefined;
  /** The 16 entries that a cell may hold. Letter case is ignored, unless two of them differ only in it. */
  entries?: readonly string[] | undefined;
}

/** A cell, counted from 1. */
export interface Position {
  row: number;
  column: number;
}

/** A row, column or box, counted from 1. Boxes are in reading order. */
export interface Unit {
  kind: "row" | "column" | "box";
  number: number;
}

/** A place in the text, in UTF-16, as `text.slice(start, end)`. Line and column are counted from 1. */
export interface Span {
  start: number;
  end: number;
  line: number;
  column: number;
}

/** One cell of the grid. */
export interface Cell {
  /** As it was written; `null` for an empty cell. */
  entry: string | null;
  /** What the puzzle has in this cell, as the input spells it. It equals `entry` where that is kept. */
  given: string | null;
  /** The entry, or the mark of an empty cell; `null` in a board and where a row is short. */
  span: Span | null;
}

/** The kinds of problem. Later releases may add more. */
export type ProblemCode =
  | "repeat"
  | "given-changed"
  | "bad-puzzle"
  | "extra-entry"
  | "unusable-character"
  | "entry-too-long"
  | "missing-list"
  | "bad-list-item"
  | "short-row"
  | "long-row"
  | "misplaced-line-break"
  | "too-few-rows"
  | "too-many-rows"
  | "text-after-grid"
  | "wrong-cell-count"
  | "wrong-size"
  | "several-grids"
  | "no-grid"
  | "unknown-layout"
  | "empty-text"
  | "text-too-large"
  | "not-text"
  | "no-entry-fits"
  | "no-place-left";

/** One mistake. */
export interface Problem {
  code: ProblemCode;
  /** A sentence for a puzzler. Later releases may reword it. */
  message: string;
  /** The cells that take part. */
  cells: Position[];
  /** The rows, columns and boxes to light. */
  units: Unit[];
  /** The entry that it is about, as it was written. */
  entry: string | null;
  /** What is lacking: the entries that a full unit does not hold, or the given that a cell should have. */
  missing: string[];
  /** The place to fix; `null` in a board, and for a bad puzzle. */
  span: Span | null;
}

/** One thing that was assumed in reading. */
export interface Note {
  /** Stable. Later releases may add more. */
  code: string;
  /** Later releases may reword it. */
  message: string;
  /** Whether another reading was nearly as likely, and gives other cells or another status. */
  doubtful: boolean;
}

/** The judgement on one grid. Later releases may add fields. */
export interface Report {
  /**
   * `invalid`: a rule is broken. `incomplete`: cells are empty, and no rule is broken so far.
   * `unreadable`: the input is not one 16x16 grid, or its puzzle cannot be used.
   */
  status: "valid" | "invalid" | "incomplete" | "unreadable";
  /** 256 in reading order, or none. */
  cells: Cell[];
  /** In the order of the text. */
  problems: Problem[];
  /** Whether there were more problems than the cap of 500. */
  truncated: boolean;
  /** One for each thing that was assumed. */
  notes: Note[];
  /** The grid's 16 entries, in order. Any that it lacks come from the options, the list or from the usual alphabets. */
  entries: string[];
  /** How many grids the whole text holds, in each report of `checkAll` too. (In Rust, those say 1.) */
  gridCount: number;
  /** The part of the text that this report is about; `null` for a board. */
  span: Span | null;
}

/** The fewest changes that make a grid valid. */
export interface Repair {
  /**
   * `several`: another repair is as small, and there is no telling which is meant.
   * `not-applicable`: the grid is valid, unfinished or unreadable, the fault is in its list, or the puzzle has no solution.
   * `unknown`: the search ran out of steps.
   */
  outcome: "unique" | "several" | "not-applicable" | "unknown";
  /** The smallest repair in reading order: the only one, or one of several. */
  changes: (Position & { from: string; to: string })[];
  /** The text with those changes made; `null` without changes, and for a board. */
  text: string | null;
}

/** Whether a grid can be finished. */
export interface Completion {
  /** `unknown`: the search ran out of steps, or the input is not one grid. */
  outcome: "unique" | "several" | "none" | "unknown";
  /** The finished grid in reading order: the only one, or one of several. */
  cells: string[] | null;
  /** Why it cannot be finished or read, where there is a simple reason. */
  reason: Problem | null;
}

/** The entries that must go before a grid can be finished. */
export interface Mistakes {
  /**
   * `none`: the grid is right so far. `several`: another set of cells is as small, and there is no telling which is meant.
   * `not-applicable`: the input is unreadable, the fault is in its list, or the puzzle has no solution.
   * `unknown`: the search ran out of steps.
   */
  outcome: "none" | "unique" | "several" | "not-applicable" | "unknown";
  /** A smallest set of wrong cells, in reading order. `right` is `null` unless it is certain. */
  cells: (Position & { entry: string; right: string | null })[];
}
