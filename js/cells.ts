// The cells of a text, which `src/wasm/packed.rs` packs as numbers.
import type { Cell, Input, Report } from "#glue";

const NUMBERS_PER_CELL = 5;

/** The count of cells, then each one's start, end, line (0 if it has no span), column, and 1 if it is filled. */
export const numbers = /* @__PURE__ */ new Int32Array(1 + 256 * NUMBERS_PER_CELL);

/** Call it before the next report is made, which writes over the numbers. */
export function unpack(report: Report, givens: (string | null)[], input: Input): Report {
  if (typeof input === "string") report.cells = unpackCells(input, givens);
  return report;
}

/** Entries are cut from the caller's own text, so that half a surrogate pair comes back as it went in. */
function unpackCells(text: string, givens: (string | null)[]): Cell[] {
  // oxlint-disable-next-line unicorn/no-new-array -- It is a length, and growing by `push` is slower.
  const cells = new Array<Cell>(numbers[0]);
  for (let cell = 0, at = 1; cell < cells.length; cell++, at += NUMBERS_PER_CELL) {
    const start = numbers[at];
    const end = numbers[at + 1];
    const line = numbers[at + 2];
    const isFilled = numbers[at + 4] === 1;
    cells[cell] = {
      // Most entries are one character, and an index is quicker than a slice.
      entry: !isFilled ? null : end - start === 1 ? text[start] : text.slice(start, end),
      given: cell < givens.length ? givens[cell] : null,
      span: line === 0 ? null : { start, end, line, column: numbers[at + 3] },
    };
  }
  return cells;
}
