// The functions of the wasm module, which starts at the first call. It checks their arguments itself.
import * as rust from "#glue";
import { numbers, unpack } from "./cells.js";
import { start } from "./engine.js";

function starting<Arguments extends unknown[], Result>(call: (...args: Arguments) => Result) {
  return (...args: Arguments): Result => {
    start();
    return call(...args);
  };
}

export const complete: typeof rust.complete = starting(rust.complete);
export const findMistakes: typeof rust.findMistakes = starting(rust.findMistakes);
export const repair: typeof rust.repair = starting(rust.repair);
export const setCell: typeof rust.setCell = starting(rust.setCell);
export const toTaskFormat: typeof rust.toTaskFormat = starting(rust.toTaskFormat);

export const check: typeof rust.check = (input, options) => {
  start();
  return unpack(rust.checkPacked(input, options, numbers), input);
};

export const checkAll: typeof rust.checkAll = (text, options = {}) => {
  start();
  // Bad arguments are to throw here, not at the first step of a loop.
  (rust.checkAll(text, options) as rust.Reports).free();
  // The loop may come later, so it has a copy of the options as they are now.
  const { format, blank, puzzle, entries } = options;
  const stated = JSON.parse(
    JSON.stringify({ format, blank, puzzle, entries } satisfies Record<keyof rust.Options, unknown>),
  );
  return { [Symbol.iterator]: () => reports(text, stated) };
};

/** The module holds a copy of the text until the last report is made, or the iterator is ended or collected. */
function* reports(text: string, options: rust.Options): Generator<rust.Report> {
  const all = rust.checkAll(text, options) as rust.Reports;
  const rest = all[Symbol.iterator]();
  all.free();
  const next = () => unpack(rest.nextPacked(numbers), text);
  // The last report is yielded after the text is freed, since a caller who wants just one never asks again.
  let report: rust.Report;
  try {
    report = next();
    for (let left = report.gridCount - 1; left > 0; left--) {
      yield report;
      report = next();
    }
  } finally {
    rest.free();
  }
  yield report;
}
