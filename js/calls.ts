import * as rust from "#glue";
import { type RustOptions, toRust } from "./arguments.js";
import { packedCells, unpackCells } from "./cells.js";
import { start } from "./engine.js";
import { wrongType } from "./errors.js";
import { keepingLoneSurrogates } from "./surrogates.js";
import type { Completion, Input, Mistakes, Options, Position, Repair, Report } from "./types.js";

/**
 * Judges one grid, with reasons and places.
 * @throws TypeError if an argument has the wrong type.
 */
export function check(input: Input, options?: Options): Report {
  const call = toRust(input, options);
  if ("problems" in call) return call;
  start();
  return parseReport(rust.check(call.input, call.options, packedCells), input);
}

function parseReport(json: string, input: Input): Report {
  const [report, givens]: [Report, (string | null)[]] = JSON.parse(json);
  if (typeof input === "string") report.cells = unpackCells(input, givens);
  return report;
}

/**
 * Judges each grid of a text, one at a time, since a report weighs about 27 KB. Spans refer to the whole text.
 * There is always one report at least, and with `format: "task"` only one.
 * @throws TypeError if an argument has the wrong type.
 */
export function checkAll(text: string, options?: Options): Iterable<Report> {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  const call = toRust(text, options);
  if ("problems" in call) return [call];
  // Bad entries are to throw here, not at the first step of a loop.
  if (call.options.entries) check("", { ...options, puzzle: undefined });
  return { [Symbol.iterator]: () => reports(text, call.options) };
}

/** The module holds a copy of the text until the last report is made, or the iterator is ended or collected. */
function* reports(text: string, options: RustOptions): Generator<Report> {
  start();
  const grids = new rust.CheckAll(text, options);
  const next = () => parseReport(grids.next(packedCells)!, text);
  // The last report is yielded after the text is freed, since a caller who wants just one never asks again.
  let last: Report;
  try {
    for (let left = grids.count; left > 1; left--) yield next();
    last = next();
  } finally {
    grids.free();
  }
  yield last;
}

/**
 * Finds the fewest cells to change that make a full, invalid grid valid. It stops within about a second.
 * @throws TypeError if an argument has the wrong type.
 */
export function repair(input: Input, options?: Options): Repair {
  const call = toRust(input, options);
  if ("problems" in call) return { outcome: "not-applicable", changes: [], text: null };
  start();
  if (typeof input !== "string") return JSON.parse(rust.repair(call.input, call.options));
  // The stand-ins can be found in the JSON, since serde escapes none of their characters.
  return JSON.parse(keepingLoneSurrogates(input, (text) => rust.repair({ text }, call.options)));
}

/**
 * Finds out whether an unfinished grid can be finished, and in one way or several. It stops within about a second.
 * @throws TypeError if an argument has the wrong type.
 */
export function complete(input: Input, options?: Options): Completion {
  const call = toRust(input, options);
  if ("problems" in call) return { outcome: "unknown", cells: null, reason: call.problems[0] };
  start();
  return JSON.parse(rust.complete(call.input, call.options));
}

/**
 * Finds the entries that must go before the grid can be finished, whether or not they break a rule yet.
 * It stops within about a second.
 * @throws TypeError if an argument has the wrong type.
 */
export function findMistakes(input: Input, options?: Options): Mistakes {
  const call = toRust(input, options);
  if ("problems" in call) return { outcome: "not-applicable", cells: [] };
  start();
  return JSON.parse(rust.findMistakes(call.input, call.options));
}

/**
 * The text with one cell changed, in its own layout if that can hold the entry. `null` empties the cell.
 * An empty text counts as an empty grid.
 * @throws TypeError if an argument has the wrong type.
 * @throws RangeError if the cell has no place in the text, or no layout would read the entry back as one.
 */
export function setCell(text: string, at: Position, entry: string | null, options?: Options): string {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  if (typeof at?.row !== "number" || typeof at.column !== "number") throw wrongType("at", "a row and a column", at);
  if (entry !== null && typeof entry !== "string") throw wrongType("entry", "a string or null", entry);
  const call = toRust(text, options);
  if ("problems" in call) throw new RangeError(call.problems[0].message);
  // A fraction or a huge number would be cut down on its way in. Rust refuses the 0 that takes its place.
  const [row, column] = [at.row, at.column].map((number) => (number === number >>> 0 ? number : 0));
  start();
  return keepingLoneSurrogates(text, (text) => rust.setCell(text, row, column, entry, call.options));
}

/**
 * The grid in the task's format, with an unlisted mark in each empty cell.
 * @throws TypeError if an argument has the wrong type.
 * @throws RangeError if the input is not one grid, or the task's format cannot spell its entries.
 */
export function toTaskFormat(input: Input, options?: Options): string {
  const call = toRust(input, options);
  if ("problems" in call) throw new RangeError(call.problems[0].message);
  start();
  return rust.toTaskFormat(call.input, call.options);
}
