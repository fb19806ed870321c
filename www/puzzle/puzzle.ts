// The ways in which a grid gets its puzzle.
import { type Report, check, checkAll } from "hexadoku-validator";
import { inspectPuzzle } from "../../js/common/puzzle.js";
import type { Batches } from "../batch/batches.js";
import { MOST_AT_ONCE } from "../batch/limits.js";
import { type Draft, optionsOf } from "../store/draft.js";
import type { Store } from "../store/store.js";

/** Of a puzzle's givens, an answer keeps at least this share. Another puzzle's answer keeps one in 16. */
const LEAST_KEPT = 0.75;

const countFilled = ({ cells }: Report) => cells.filter(({ entry }) => entry !== null).length;

/** Makes what is in the grid the givens, or says why not. */
export function lockGivens(store: Store, batches: Batches): void {
  const { report, draft } = store.state;
  if (countFilled(report) === 0) {
    store.say("Fill in the printed entries first, and then lock them.");
    return;
  }
  if (report.status !== "incomplete") {
    store.update({ selected: report.problems[0].cells[0] ?? null });
    store.say("These givens break a rule, so they have no solution.");
    return;
  }
  batches.setGridApart();
  // A puzzle is read without the grid's settings. JSON shows its gaps whatever the entries are.
  const text = store.gridText();
  const isReadBack = check(text, { ...optionsOf(draft), puzzle: text }).cells.every(
    ({ entry, given }) => entry === given,
  );
  store.change({ puzzle: isReadBack ? text : JSON.stringify(report.cells.map(({ entry }) => entry)) });
}

/** Why a puzzle cannot be used, if it cannot. */
export function faultOfPuzzle(puzzle: string, { entries }: Draft): string | null {
  if (puzzle.length > MOST_AT_ONCE) return "This text is too long to be one puzzle.";
  const inspected = inspectPuzzle({ puzzle, entries });
  return "refusal" in inspected ? inspected.refusal : null;
}

/** Whether the answer's grid has most of the puzzle's givens, and more besides. */
export function looksLikePuzzleOf(puzzle: string, answer: Draft): boolean {
  const report = check(answer.text, { ...optionsOf(answer), puzzle });
  const givens = report.cells.filter(({ given }) => given !== null);
  const kept = givens.filter(({ entry, given }) => entry === given);
  return givens.length > 0 && kept.length >= LEAST_KEPT * givens.length && countFilled(report) > givens.length;
}

/** The first of a text's two grids, if that is a puzzle and the second may be its answer. */
export function leadingPuzzle(draft: Draft): string | null {
  const [first, second] = checkAll(draft.text, optionsOf(draft));
  const textOf = ({ span }: Report) => draft.text.slice(span?.start, span?.end);
  if (first.gridCount !== 2 || draft.puzzle !== undefined || first.status !== "incomplete") return null;
  const isAnswer = countFilled(second) === 256 || looksLikePuzzleOf(textOf(first), { ...draft, text: textOf(second) });
  return isAnswer ? textOf(first) : null;
}
