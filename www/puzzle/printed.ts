// The cells that were printed are the grid's puzzle. These change which they are.
import { type Position, check } from "hexadoku-validator";
import { indexOf } from "../../js/common/position.js";
import type { Batches } from "../batch/batches.js";
import { optionsOf } from "../store/draft.js";
import type { Store } from "../store/store.js";
import { PRINTED } from "../words.js";

/** The printed entry of each cell, or `null`. */
type Printed = (string | null)[];

export function markAll(store: Store, batches: Batches): void {
  const printed = store.state.report.cells.map(({ entry, given }) => entry ?? given);
  setPrinted(store, batches, printed);
}

export function markNone(store: Store, batches: Batches): void {
  setPrinted(store, batches, []);
}

export function switchCell(store: Store, batches: Batches, at: Position): void {
  const { cells } = store.state.report;
  const { entry, given } = cells[indexOf(at)];
  if (entry === null && given === null)
    return store.update({ message: { text: PRINTED.isEmpty, lastsUntil: "selected" } });
  // A cell that differs from the puzzle is not drawn as printed, so a tap says that it is.
  const switched = given === (entry ?? given) ? null : entry;
  setPrinted(
    store,
    batches,
    cells.map(({ given }, cell) => (cell === indexOf(at) ? switched : given)),
  );
}

function setPrinted(store: Store, batches: Batches, printed: Printed): void {
  const { draft, isMarkingPrinted, selected } = store.state;
  // JSON shows its gaps whatever the entries are.
  const puzzle = printed.some((entry) => entry !== null) ? JSON.stringify(printed) : undefined;
  const { cells } = check(store.gridText(), { ...optionsOf(draft), puzzle });
  if (printed.some((entry, cell) => entry !== cells[cell].given)) return store.say(PRINTED.breakRule);
  batches.setGridApart();
  store.setPuzzle(puzzle);
  store.update({ isMarkingPrinted, selected });
}
