// All that the page knows. The store holds it, and the panels draw from it.
import type { Completion, Mistakes, Position, Problem, Repair, Report, Step } from "hexadoku-validator";
import type { Batch } from "../batch/batch.js";
import type { Source, Table } from "../batch/table.js";
import type { Seen } from "../picture/reader.js";
import type { Draft, Sheet } from "./draft.js";

export interface State {
  identity: Identity;
  draft: Draft;
  /** Which of the text's grids is shown, from 0. */
  gridIndex: number;
  report: Report;
  /** The entries that keys and the pad can type; `null` if the text shows none. */
  alphabet: readonly string[] | null;

  /** `null` until the searches have answered. */
  advice: Advice | null;
  /** Whether the grid can be finished. It outlasts an edit until the next answer, or the verdict would flicker. */
  outlook: Completion["outcome"] | null;
  /** How many solutions the puzzle has; `null` until that is known. */
  puzzleOutcome: Completion["outcome"] | null;
  asked: Asked;

  /** The last that was read. */
  picture: Picture | null;
  /** The cells to compare with the paper now; `null` until the review has answered, and when there is none. */
  questions: readonly Position[] | null;
  /** Whether the grid of that picture is drawn as the picture. */
  showsPhoto: boolean;

  /** A new value starts a batch of these, or joins the one on the page. */
  files: Source[] | null;
  /** It is held until it is closed, whatever grid comes onto the page. */
  batch: Batch | null;
  /** The verdicts of the batch that the grid belongs to. */
  table: Table | null;
  /** Whether the table stands in place of the grid. */
  showsTable: boolean;
  listing: Listing;

  /** The problems that the user has picked, to see only them lit. */
  chosen: readonly Problem[] | null;
  selected: Position | null;
  /** Whether a tap on a cell switches it between printed and the user's own. */
  isMarkingPrinted: boolean;
  /** A new value sends the keyboard's focus there. */
  focus: { on: "start" | "grid" | "card" | "text" | "reading" | "table" | "stepper" } | null;
  dialog: "new-grid" | "add-puzzle" | "list" | "menu" | "help" | null;
  message: Message | null;
  /** Why the link in the address bar was not opened. */
  badLink: string | null;

  saving: "unlisted" | "saved" | "failed";
  /** Why this grid or another is not saved. */
  failure: "blocked" | "full" | null;
  /** Goes up when the list of saved grids may have changed. */
  listVersion: number;
}

/** Which of the user's grids is on the page. */
export interface Identity extends Pick<Sheet, "id" | "name"> {
  /** A pasted text or a file is saved at once. An example or a link is only looked at, until it is changed. */
  isBrought?: boolean | undefined;
}

/** What the searches found for the report now shown. Of an unfinished grid, only what was `Asked` may be drawn. */
export interface Advice {
  /** For a full grid. */
  repair?: Repair;
  /** Whether the repair's entries take a tap. */
  isSecret?: boolean;
  isOfOtherPuzzle?: boolean;
  /** For an unfinished grid. */
  completion?: Completion;
  /** For a grid that can no longer be finished. */
  mistakes?: Mistakes;
  /** The one way to finish the grid, once any mistakes are out. */
  solution?: string[] | null;
  /** Once a hint is asked for. */
  step?: Step;
}

/** What the user has asked to be told of an unfinished grid. */
export interface Asked {
  /** How many entries are wrong. */
  count: boolean;
  /** The cells that were shown as wrong. They outlast an edit, so that they can be put right one by one. */
  cells: readonly Position[];
  /** What this cell should be. */
  entryOf: Position | null;
  /** What this cell can be. */
  candidatesOf: Position | null;
  /** How far the hint is told: 0 not at all, 1 where to look, 2 what for, and from 3 each reason in turn. */
  hintStage: number;
}

export const NOTHING_ASKED: Asked = { count: false, cells: [], entryOf: null, candidatesOf: null, hintStage: 0 };

export interface Picture extends Seen {
  /** The grid that was made of it. */
  sheetId: string;
  /** Its entries, as they were read or else as the user has answered. */
  entries: readonly (string | null)[];
}

/** The part of the text that holds the grid now shown. */
export function gridTextOf({ draft, report }: State): string {
  return draft.text.slice(report.span?.start, report.span?.end);
}

/** The picture that the grid on the page came from, if it is still held. */
export function pictureOf({ picture, identity }: State): Picture | null {
  return picture?.sheetId === identity.id ? picture : null;
}

export interface Listing {
  isWrongOnly: boolean;
  /** Which of the listed rows has the tab stop. Its page is shown. */
  at: number;
}

export const ALL_ROWS: Listing = { isWrongOnly: false, at: 0 };

export interface Message {
  text: string;
  /** It goes when this changes, as every message does when the grid or the table changes. */
  lastsUntil?: "selected" | undefined;
  offer?: { label: string; accept(): void } | undefined;
}

/** Whether a search for the grid now shown has yet to answer. */
export function isSearching(state: State): boolean {
  return nextSearch(state) !== null;
}

export function nextSearch({
  draft,
  report,
  advice,
  puzzleOutcome,
  asked,
}: State): "findOutlook" | "countSolutions" | "findFixes" | "findStep" | null {
  if (report.status === "unreadable" || draft.unconfirmed) return null;
  if (!advice && report.status !== "valid") return "findOutlook";
  if (draft.puzzle !== undefined && !puzzleOutcome) return "countSolutions";
  if (asked.hintStage > 0 && advice?.completion && !advice.step) return "findStep";
  return advice?.completion?.outcome === "none" && !advice.mistakes ? "findFixes" : null;
}
