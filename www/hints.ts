// What may be told of an unfinished grid. The searches know more, and only this file lets any of it out.
import type { Position } from "hexadoku-validator";
import { indexOf, isSameCell, positionOf } from "../common/position.js";
import { shorten } from "../common/suggestion.js";
import { visible } from "../common/visible.js";
import type { Edit } from "./edits.js";
import { isSearching } from "./searcher.js";
import type { State } from "./state.js";

/** The cells that were shown as wrong, and still are. */
export function shownMistakes(state: State): readonly Position[] {
  const { asked, advice } = state;
  if (isSearching(state)) return asked.cells;
  return asked.cells.filter((at) => advice?.mistakes?.cells.some((mistake) => isSameCell(mistake, at)));
}

/** What the cell that was asked about should be. */
export function describeHint({ asked: { hint }, advice, report }: State): string {
  if (!hint || !report || !advice) return "";
  const place = `Row ${hint.row}, column ${hint.column}`;
  const { entry, given } = report.cells[indexOf(hint)];
  if (given !== null && (entry ?? given) === given) return `${place} is a given.`;
  const mistake = advice.mistakes?.cells.find((cell) => isSameCell(cell, hint));
  const right = mistake?.right ?? advice.solution?.[indexOf(hint)];
  if (right === undefined) return `${place} cannot be told for sure.`;
  return entry !== null && !mistake
    ? `${place} is ${shorten(entry)}, which is right.`
    : `${place} should be ${visible(right)}.`;
}

/** A given that was changed comes back, and any other wrong entry goes. */
export function removals(state: State): Edit[] {
  return shownMistakes(state).map((at) => ({ ...at, entry: state.report?.cells[indexOf(at)].given ?? null }));
}

/** The edits that finish the grid. Entries that are right stay as they were written. */
export function solvingEdits({ advice, report }: State): Edit[] {
  const wrong = new Set(advice?.mistakes?.cells.map(indexOf));
  return (advice?.solution ?? []).flatMap((entry, cell) =>
    report?.cells[cell].entry === null || wrong.has(cell) ? { ...positionOf(cell), entry } : [],
  );
}
