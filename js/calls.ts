import type { Decoder } from "./decode.js";
import { wrongType } from "./engine.js";
import { tooLarge } from "./refusal.js";
import { Operation, type Request, perform, prepare } from "./request.js";
import type { Completion, Input, Options, Position, Repair, Report } from "./types.js";

/**
 * Judges one grid, with reasons and places.
 * @throws TypeError if an argument has the wrong type.
 */
export function check(input: Input, options?: Options): Report {
  const request = prepare(input, options);
  return request ? perform(Operation.check, request).report(request.text, request.board) : tooLarge();
}

/**
 * Judges each grid of a text, one at a time, since a report weighs about 27 KB. Spans refer to the whole text.
 * There is always one report at least, and with `format: "task"` only one.
 * @throws TypeError if an argument has the wrong type.
 */
export function checkAll(text: string, options?: Options): Iterable<Report> {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  const request = prepare(text, options);
  return request ? { [Symbol.iterator]: () => reports(request) } : [tooLarge()];
}

function* reports(request: Request): Generator<Report> {
  const whole = perform(Operation.check, request).report(request.text);
  if (whole.gridCount === 1) return yield whole;
  const split = perform(Operation.split, request);
  const pieces = split.list(() => split.span()!);
  for (const span of pieces) {
    const piece = { ...request, text: request.text.slice(span.start, span.end) };
    const report = perform(Operation.check, piece, span).report(request.text);
    report.gridCount = pieces.length;
    yield report;
  }
}

/**
 * Finds the fewest cells to change that make a full, invalid grid valid. It stops within about a second.
 * @throws TypeError if an argument has the wrong type.
 */
export function repair(input: Input, options?: Options): Repair {
  const request = prepare(input, options);
  if (!request) return { outcome: "not-applicable", changes: [], text: null };
  return perform(Operation.repair, request).repair(request.board ? null : request.text);
}

/**
 * Finds out whether an unfinished grid can be finished, and in one way or several. It stops within about a second.
 * @throws TypeError if an argument has the wrong type.
 */
export function complete(input: Input, options?: Options): Completion {
  const request = prepare(input, options);
  if (!request) return { outcome: "unknown", cells: null, reason: tooLarge().problems[0] };
  return perform(Operation.complete, request).completion();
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
  // Rust refuses a 0, so it stands for any number that is no row or column.
  const [line, column] = [at.row, at.column].map((number) =>
    Number.isInteger(number) && Math.abs(number) <= 16 ? number : 0,
  );
  return written(prepare(text, options), (request) =>
    perform(Operation.setCell, request, { start: 0, line, column }, entry ?? ""),
  );
}

/**
 * The grid in the task's format, with an unlisted mark in each empty cell.
 * @throws TypeError if an argument has the wrong type.
 * @throws RangeError if the input is not one grid, or the task's format cannot spell its entries.
 */
export function toTaskFormat(input: Input, options?: Options): string {
  return written(prepare(input, options), (request) => perform(Operation.toTaskFormat, request));
}

function written(request: Request | null, write: (request: Request) => Decoder): string {
  if (!request) throw new RangeError(tooLarge().problems[0].message);
  const result = write(request);
  const error = result.string();
  if (error) throw new RangeError(error);
  return result.patched(request.text);
}
