// What may be told of an unfinished grid. The searches know more, and only this folder lets any of it out.
import type { Position } from "hexadoku-validator";
import { indexOf, isSameCell, positionOf } from "../../js/common/position.js";
import type { Edit } from "../store/edits.js";
import { type State, isSearching } from "../store/state.js";
import { HINTS } from "../words.js";

/** The answer to "Which ones?", without what they should be. */
export function wrongCells({ advice }: State): Position[] {
  return (advice?.mistakes?.cells ?? []).map(({ row, column }) => ({ row, column }));
}

/** The cells that were shown as wrong, and still are. */
export function shownMistakes(state: State): readonly Position[] {
  const { asked, advice } = state;
  if (isSearching(state)) return asked.cells;
  return asked.cells.filter((at) => advice?.mistakes?.cells.some((mistake) => isSameCell(mistake, at)));
}

/** Whether there are wrong entries, and each has been shown. */
export function areAllShown(state: State): boolean {
  const { length } = shownMistakes(state);
  return length > 0 && length === (state.advice?.mistakes?.cells.length ?? length);
}

/** What a cell should be, if that is known. */
export function rightEntryOf({ advice }: State, at: Position): string | undefined {
  return advice?.mistakes?.cells.find((cell) => isSameCell(cell, at))?.right ?? advice?.solution?.[indexOf(at)];
}

/** What the cell that was asked about should be. */
export function describeEntry(state: State): string {
  const at = state.asked.entryOf;
  const right = at && rightEntryOf(state, at);
  return right ? HINTS.shouldBe(at, right) : "";
}

/** A given that was changed comes back, and any other wrong entry goes. */
export function removals(state: State): Edit[] {
  return shownMistakes(state).map((at) => ({ ...at, entry: state.report.cells[indexOf(at)].given ?? null }));
}

/** No entry is written over before it has been shown as wrong. */
export function canSolve(state: State): boolean {
  const { advice, showsTable } = state;
  return !!advice?.solution && (!advice.mistakes?.cells.length || areAllShown(state)) && !showsTable;
}

/** The edits that finish the grid. Entries that are right stay as they were written. */
export function solvingEdits({ advice, report }: State): Edit[] {
  const wrong = new Set(advice?.mistakes?.cells.map(indexOf));
  return (advice?.solution ?? []).flatMap((entry, cell) =>
    report.cells[cell].entry === null || wrong.has(cell) ? { ...positionOf(cell), entry } : [],
  );
}
