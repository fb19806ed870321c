// The table of `--table`, in aligned columns.
import widthOf from "string-width";
import { type Row, describeTotals, totalsOf } from "../common/table.js";
import { visible } from "../common/visible.js";
import type { Colour, Line } from "./output.js";

const HEADINGS = { file: "File", grid: "Grid", verdict: "Verdict", reason: "Reason" };
const COLOURS: Partial<Record<Row["verdict"], Colour>> = { VALID: "green", INVALID: "red", INCOMPLETE: "yellow" };
const GAP = "  ";

type Column = keyof typeof HEADINGS;
type Cells = Record<Column, string | number>;

/** The headings, the rows and the totals. */
export function* tableLines(rows: Row[]): Generator<Line> {
  const shown = (cell: string | number) => visible(String(cell));
  const widest = (column: Column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(shown(row[column]))), HEADINGS[column].length);
  const widths = { file: widest("file"), grid: widest("grid"), verdict: widest("verdict") };

  function lineOf(cells: Cells, colour?: Colour): Line {
    const padding = (column: keyof typeof widths) => " ".repeat(widths[column] - widthOf(shown(cells[column])));
    return [
      shown(cells.file) + padding("file") + GAP + padding("grid") + cells.grid + GAP,
      { text: shown(cells.verdict), colour },
      cells.reason ? padding("verdict") + GAP + shown(cells.reason) : "",
    ];
  }

  yield lineOf(HEADINGS);
  for (const row of rows) yield lineOf(row, COLOURS[row.verdict]);
  yield "";
  yield describeTotals(totalsOf(rows));
}
