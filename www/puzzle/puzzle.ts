// Whether a text can be a grid's puzzle.
import { type Report, check, checkAll } from "hexadoku-validator";
import { inspectPuzzle } from "../../js/common/puzzle.js";
import { MOST_AT_ONCE } from "../batch/limits.js";
import { type Draft, optionsOf } from "../store/draft.js";
import { PRINTED } from "../words.js";

/** Of a puzzle's givens, an answer keeps at least this share. Another puzzle's answer keeps one in 16. */
const LEAST_KEPT = 0.75;

const countFilled = ({ cells }: Report) => cells.filter(({ entry }) => entry !== null).length;

/** Why a puzzle cannot be used, if it cannot. */
export function faultOfPuzzle(puzzle: string, { entries }: Draft): string | null {
  if (puzzle.length > MOST_AT_ONCE) return PRINTED.tooLong;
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
