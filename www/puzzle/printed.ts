// The cells that were printed are the grid's puzzle. These change which they are.
import { type Position, check, toTaskFormat } from "hexadoku-validator";
import { indexOf } from "../../js/common/position.js";
import type { Batches } from "../batch/batches.js";
import { optionsOf } from "../store/draft.js";
import { gridTextOf } from "../store/state.js";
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
  const switched = given === null ? entry : null;
  setPrinted(
    store,
    batches,
    cells.map(({ given }, cell) => (cell === indexOf(at) ? switched : given)),
  );
}

function setPrinted(store: Store, batches: Batches, printed: Printed): void {
  const { isMarkingPrinted, selected } = store.state;
  const puzzle = printed.some((entry) => entry !== null) ? textOfPuzzle(printed, store) : undefined;
  if (puzzle === null) return store.say(PRINTED.breakRule);
  batches.setGridApart();
  store.setPuzzle(puzzle);
  store.update({ isMarkingPrinted, selected });
}

/** A puzzle is stored as a text, which must read back as these cells. Those that clash have none. */
export function textOfPuzzle(printed: Printed, store: Store): string | null {
  const { draft, alphabet } = store.state;
  const readsBack = (puzzle: string) =>
    check(gridTextOf(store.state), { ...optionsOf(draft), puzzle }).cells.every(
      ({ given }, cell) => given === printed[cell],
    );
  // JSON can spell any entry, but only the task's format can say that a dot is one.
  const json = JSON.stringify(printed);
  if (readsBack(json)) return json;
  try {
    const listed = toTaskFormat(printed, { entries: alphabet ?? undefined });
    return readsBack(listed) ? listed : null;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
