// Checks the types of a call's arguments, and puts them in the form that `src/wasm/arguments.rs` takes.
import type { check } from "#glue";
import { wrongType } from "./errors.js";
import { SIZE_LIMIT } from "./limit.js";
import { puzzleTooLarge, tooLarge } from "./refusal.js";
import type { Input, Options, Report } from "./types.js";

type RustInput = Parameters<typeof check>[0];
export type RustOptions = Parameters<typeof check>[1];

/** The reader counts no further than this in a row or a flat board, so the rest need not cross. */
const MOST_CELLS = 1000;
/** What a board's entry or row counts towards the size limit beyond its characters, as each costs the module memory. */
const OVERHEAD = 32;

/** The arguments, or the report that refuses them for their size. */
export function toRust(input: Input, options: Options = {}): { input: RustInput; options: RustOptions } | Report {
  if (typeof options !== "object" || options === null) throw wrongType("options", "an object", options);
  const { format = "auto", blank, entries } = options;
  if (format !== "auto" && format !== "task") throw new TypeError('options.format must be "auto" or "task".');
  if (blank !== undefined && typeof blank !== "string") throw wrongType("options.blank", "a string", blank);
  if (entries !== undefined && !Array.isArray(entries)) throw wrongType("options.entries", "an array", entries);
  if (entries?.some((entry) => typeof entry !== "string")) {
    throw new RangeError("Each of the 16 entries must be a string.");
  }
  const puzzle = options.puzzle === undefined ? undefined : toRustInput(options.puzzle, "options.puzzle");
  const rustInput = toRustInput(input, "input");
  if (rustInput === null) return tooLarge();
  if (puzzle === null) return puzzleTooLarge();
  // This compiles only if both sides have the same options.
  return {
    input: rustInput,
    options: { format, blank, entries: entries?.slice(), puzzle } satisfies Record<keyof Options, unknown>,
  };
}

/** `null` if the input is too large. */
function toRustInput(input: Input, name: string): RustInput | null {
  if (typeof input === "string") return input.length > SIZE_LIMIT ? null : { text: input };
  if (!Array.isArray(input)) throw wrongType(name, "a string or an array", input);
  const isNested = Array.isArray(input[0]);
  const rows = Array.from(isNested ? input : [input], (row) => toStrings(row).slice(0, MOST_CELLS));
  const size = rows.flat().reduce((sum, entry) => sum + entry.length + OVERHEAD, rows.length * OVERHEAD);
  if (size > SIZE_LIMIT) return null;
  return isNested ? { rows } : { cells: rows[0] };
}

function toStrings(row: unknown): string[] {
  if (!Array.isArray(row)) throw wrongType("Each row of a board", "an array", row);
  return Array.from(row, (entry: unknown) => {
    if (entry === null || typeof entry === "string" || Number.isFinite(entry)) return String(entry ?? "");
    throw wrongType("Each entry of a board", "a string, a finite number or null", entry);
  });
}
