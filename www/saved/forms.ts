// The stored forms. Every later release must read versions 1 to 3; docs/architecture.md describes them.
import { type UnconfirmedCell, type Draft, type Sheet, areRefused, withLineFeeds } from "../store/draft.js";

/** The one that is written. */
export const VERSION = 3;
const CELLS = 256;
const BACKUP_KIND = "hexadoku-validator grids";
/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

export type Fault = "damaged" | "later";
export type Fields = Record<string, unknown>;
/** What a link carries. */
export type Content = Pick<Sheet, "draft" | "gridIndex">;

export interface SavedGrid extends Sheet {
  created: number;
  changed: number;
  /** How often its draft has been written, so that a tab can tell that another got there first. */
  revision: number;
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const isTime = (value: unknown): value is number => isCount(value) && value <= END_OF_TIME;
const isString = (value: unknown) => typeof value === "string";
const isKnown = ({ version }: Fields) => isCount(version) && version >= 1 && version <= VERSION;
const isLater = ({ version }: Fields) => isCount(version) && version > VERSION;

function isUnconfirmedCell(value: unknown): value is UnconfirmedCell {
  const { cell, entry } = Object(value);
  return isCount(cell) && cell < CELLS && (entry === null || isString(entry));
}

/** Anything but a JSON object has no fields. */
export function parse(json: string): Fields {
  try {
    return Object(JSON.parse(json));
  } catch {
    return {};
  }
}

export function contentFields(content: Content): Fields {
  const { text, format, blank, entries, puzzle, unconfirmed, lineEnd } = content.draft;
  const { gridIndex } = content;
  return { version: VERSION, text, format, blank, entries, puzzle, unconfirmed, lineEnd, gridIndex };
}

export function readContent(fields: Fields): Content | Fault {
  if (isLater(fields)) return "later";
  const { text, format, blank, entries, puzzle, unconfirmed = [], gridIndex = 0 } = fields;
  const isSound =
    isKnown(fields) &&
    isString(text) &&
    (format === "auto" || format === "task") &&
    (blank === undefined || isString(blank)) &&
    (puzzle === undefined || isString(puzzle)) &&
    (entries === undefined || (Array.isArray(entries) && entries.every(isString))) &&
    Array.isArray(unconfirmed) &&
    unconfirmed.every(isUnconfirmedCell) &&
    isCount(gridIndex);
  if (!isSound) return "damaged";
  const draft: Draft = { text: withLineFeeds(text), format, blank, entries, puzzle };
  if (fields.unconfirmed !== undefined) draft.unconfirmed = unconfirmed;
  if (fields.lineEnd === "\r\n" || fields.lineEnd === "\r") draft.lineEnd = fields.lineEnd;
  return areRefused(draft) ? "damaged" : { draft, gridIndex };
}

export function gridFields(grid: SavedGrid): Fields {
  const { name, created, changed, revision } = grid;
  return { ...contentFields(grid), name, created, changed, revision };
}

export function readGrid(id: string, fields: Fields): SavedGrid | Fault {
  const content = readContent(fields);
  if (isString(content)) return content;
  if (fields.version === 1) return unwritten({ id, name: "", ...content });
  const { name, created, changed, revision } = fields;
  const isSound = isString(name) && isTime(created) && isTime(changed) && isCount(revision);
  return isSound ? { id, name, created, changed, revision, ...content } : "damaged";
}

export function unwritten(sheet: Sheet): SavedGrid {
  return { ...sheet, created: Date.now(), changed: Date.now(), revision: 0 };
}

/** Records that cannot be read go in as the strings that they are. */
export function toBackup(grids: SavedGrid[], unreadable: string[]): string {
  return JSON.stringify({
    kind: BACKUP_KIND,
    version: VERSION,
    grids: [...grids.map(gridFields), ...unreadable],
  });
}

export function isBackup(text: string): boolean {
  return new RegExp(`^\\s*{\\s*"kind":\\s*"${BACKUP_KIND}"`).test(text);
}

export function readBackup(text: string): Fields[] | Fault {
  const fields = parse(text);
  if (isLater(fields)) return "later";
  const { kind, grids } = fields;
  if (kind !== BACKUP_KIND || !isKnown(fields) || !Array.isArray(grids)) return "damaged";
  return grids.map((grid) => (isString(grid) ? parse(grid) : Object(grid)));
}
