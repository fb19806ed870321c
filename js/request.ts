// Guards the arguments of a call, and makes it.
import { call } from "#glue";
import { Decoder } from "./decode.js";
import { send, start, wrongType } from "./engine.js";
import { SIZE_LIMIT } from "./limit.js";
import type { Input, Options } from "./types.js";

// Keep these in step with `src/wasm/calls.rs`.
export const Operation = { check: 0, split: 1, repair: 2, complete: 3, setCell: 4, toTaskFormat: 5 };
const Form = { text: 0, cells: 1, rows: 2 };
const END_OF_CELL = "\x1f";
const END_OF_ROW = "\x1e";

export interface Request {
  text: string;
  form: number;
  isTask: boolean;
  blank: string | undefined;
  /** A board's entries, by cell. */
  board?: (cell: number) => string;
}

/** `null` if the input is too large. */
export function prepare(input: Input, options: Options = {}): Request | null {
  if (typeof options !== "object" || options === null) throw wrongType("options", "an object", options);
  const { format = "auto", blank } = options;
  if (format !== "auto" && format !== "task") throw new TypeError('options.format must be "auto" or "task".');
  if (blank !== undefined && typeof blank !== "string") throw wrongType("options.blank", "a string", blank);
  const isTask = format === "task";
  if (typeof input === "string")
    return input.length > SIZE_LIMIT ? null : { text: input, form: Form.text, isTask, blank };
  if (!Array.isArray(input)) throw wrongType("input", "a string or an array", input);

  const isNested = Array.isArray(input[0]);
  const rows = Array.from(isNested ? input : [input], spellRow);
  if (rows.reduce((sum, row) => row.reduce((sum, entry) => sum + entry.length + 1, sum + 1), 0) > SIZE_LIMIT)
    return null;
  // An entry that holds a separator is unusable, and so is the character that stands in for it.
  const guard = (entry: string) =>
    entry.replaceAll(END_OF_CELL, "\ufffd").replaceAll(END_OF_ROW, "\ufffd") + END_OF_CELL;
  const text = rows.map((row) => row.map(guard).join("") + END_OF_ROW).join("");
  const board = (cell: number) => (isNested ? rows[cell >> 4][cell & 15] : rows[0][cell]);
  return { text, form: isNested ? Form.rows : Form.cells, isTask, blank, board };
}

function spellRow(row: unknown): string[] {
  if (!Array.isArray(row)) throw wrongType("Each row of a board", "an array", row);
  return Array.from(row, (entry: unknown) => {
    if (entry === null || typeof entry === "string" || Number.isFinite(entry)) return String(entry ?? "");
    throw wrongType("Each entry of a board", "a string, a finite number or null", entry);
  });
}

let numbers = /* @__PURE__ */ new Uint32Array(0);

export function perform(
  operation: number,
  request: Request,
  origin = { start: 0, line: 1, column: 1 },
  entry?: string,
): Decoder {
  const { text, form, isTask, blank } = request;
  const address = call(operation, send(text), form, isTask, blank, entry, origin.start, origin.line, origin.column);
  if (numbers.length === 0) numbers = new Uint32Array(start().buffer);
  return new Decoder(numbers, address >>> 2);
}
