// The functions of the wasm module, which starts at the first call. It checks their arguments itself.
import * as rust from "#glue";
import { numbers, unpack } from "./cells.js";
import { start } from "./engine.js";

/** A report, or a grade that may have one. */
type Packed = { cells?: rust.Cell[]; report?: rust.Report };

function starting<Arguments extends unknown[], Result>(call: (...args: Arguments) => Result) {
  return (...args: Arguments): Result => {
    start();
    return call(...args);
  };
}

export const advise: typeof rust.advise = starting(rust.advise);
export const candidates: typeof rust.candidates = starting(rust.candidates);
export const complete: typeof rust.complete = starting(rust.complete);
export const findMistakes: typeof rust.findMistakes = starting(rust.findMistakes);
export const nextStep: typeof rust.nextStep = starting(rust.nextStep);
export const quoteEntry: typeof rust.quoteEntry = starting(rust.quoteEntry);
export const repair: typeof rust.repair = starting(rust.repair);
export const reviewPaper: typeof rust.reviewPaper = starting(rust.reviewPaper);
export const setCell: typeof rust.setCell = starting(rust.setCell);
export const toTaskFormat: typeof rust.toTaskFormat = starting(rust.toTaskFormat);
export const usualAlphabets: typeof rust.usualAlphabets = starting(rust.usualAlphabets);

export const check: typeof rust.check = (input, options) => {
  start();
  const [report, givens] = rust.checkPacked(input, options, numbers);
  return unpack(report, givens, input);
};

export const checkAll: typeof rust.checkAll = (text, options) => lazily(rust.checkAll, text, options);
export const grade: typeof rust.grade = (text, options) => lazily(rust.grade, text, options);

function lazily<Item extends Packed>(
  call: (text: string, options: rust.GradeOptions) => Iterable<Item>,
  text: string,
  options: rust.GradeOptions = {},
): Iterable<Item> {
  start();
  // Bad arguments are to throw here, not at the first step of a loop.
  (call(text, options) as rust.Sequence<Item>).free();
  // The loop may come later, so it has a copy of the options as they are now.
  const { format, blank, puzzle, entries, reveal, paired, withReport } = options;
  const all = { format, blank, puzzle, entries, reveal, paired, withReport };
  const stated = JSON.parse(JSON.stringify(all satisfies Record<keyof rust.GradeOptions, unknown>));
  return { [Symbol.iterator]: () => itemsOf(() => call(text, stated) as rust.Sequence<Item>, text) };
}

/** The module holds a copy of the text until the last item is made, or the iterator is ended or collected. */
function* itemsOf<Item extends Packed>(begin: () => rust.Sequence<Item>, text: string): Generator<Item> {
  const sequence = begin();
  const rest = sequence[Symbol.iterator]();
  sequence.free();
  let last: Item | null = null;
  try {
    while (!last) {
      const [item, givens, isLast] = rest.nextPacked(numbers);
      if (!item) return;
      const report = item.report ?? item;
      if (report.cells) unpack(report as rust.Report, givens, text);
      if (isLast) last = item;
      else yield item;
    }
  } finally {
    rest.free();
  }
  // It is yielded after the text is freed, since a caller who wants just one never asks again.
  yield last;
}
