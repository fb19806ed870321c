import { type Options, check } from "hexadoku-validator";

/** What the user has put in: the text, and how to judge it. Everything else on the page follows from it. */
export interface Draft {
  text: string;
  format: "auto" | "task";
  blank?: string | undefined;
  entries?: readonly string[] | undefined;
  puzzle?: string | undefined;
  /** What its file had in place of the text's line feeds. */
  lineEnd?: LineEnd | undefined;
  /** In reading order. For as long as there is a list, even an empty one, the grid has no verdict. */
  unconfirmed?: readonly UnconfirmedCell[] | undefined;
}

export type LineEnd = "\r\n" | "\r";

/** The library refuses an object that has anything else. */
export function optionsOf({ format, blank, entries, puzzle }: Draft) {
  return { format, blank, entries, puzzle } satisfies Options;
}

/** A cell of a picture that nobody has looked at, and what it was read as. */
export interface UnconfirmedCell {
  /** From 0, in reading order. */
  cell: number;
  entry: string | null;
}

/** One of the user's grids, as it is put on the page. */
export interface Sheet {
  id: string;
  /** Empty unless a file or the user has named it. */
  name: string;
  draft: Draft;
  /** Which of the text's grids is shown, from 0. */
  gridIndex: number;
}

export const EMPTY_DRAFT: Draft = { text: "", format: "auto" };

/** How the id of a picture's grid starts. The rest comes from the picture, so that the same one finds its grid again. */
export const PICTURE_ID = "grid:picture-";

export function isFromPicture(id: string): boolean {
  return id.startsWith(PICTURE_ID);
}

/** `crypto.randomUUID` is missing over plain http. */
export function newId(): string {
  return `grid:${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
}

export function newSheet(draft = EMPTY_DRAFT, gridIndex = 0): Sheet {
  return { id: newId(), name: "", draft, gridIndex };
}

/** A textarea knows only line feeds, and spans must count as it does. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

export function isEmpty({ text, puzzle }: Draft): boolean {
  return !puzzle && !/\S/.test(text);
}

export function isSameDraft(a: Draft, b: Draft): boolean {
  return (
    (["text", "format", "blank", "puzzle"] as const).every((key) => a[key] === b[key]) &&
    (["entries", "unconfirmed"] as const).every((key) => JSON.stringify(a[key]) === JSON.stringify(b[key]))
  );
}

/** Whether the package refuses these options, as it does 15 entries, or a blank mark that is an entry. */
export function areRefused({ entries, blank }: Options): boolean {
  try {
    if (entries !== undefined) check("", { entries, blank });
    return false;
  } catch (error) {
    return error instanceof RangeError;
  }
}
