// The searches, which can take a good part of a second each. `draft.text` holds one grid.
import { advise, check, complete, nextStep } from "hexadoku-validator";
import { type Draft, optionsOf } from "../store/draft.js";
import { withEdits } from "../store/edits.js";
import type { Advice } from "../store/state.js";

/** Whether a grid that breaks no rule can be finished is told first, since finding its mistakes may take far longer. */
export function findOutlook(draft: Draft): Advice {
  if (check(draft.text, optionsOf(draft)).status !== "incomplete") return findFixes(draft);
  const completion = complete(draft.text, optionsOf(draft));
  return { completion, solution: completion.outcome === "unique" ? completion.cells : null };
}

export function findStep(draft: Draft): Advice {
  return { step: nextStep(draft.text, optionsOf(draft)) };
}

/** The repair of a full grid, or the mistakes of an unfinished one. The page keeps back what is secret until a tap. */
export function findFixes(draft: Draft): Advice {
  const advice = advise(draft.text, { ...optionsOf(draft), reveal: true });
  const { empty, isSecret, isOfOtherPuzzle, repair, completion, mistakes } = advice;
  // No cell is then a mistake, and no fix is one.
  if (isOfOtherPuzzle) return { isOfOtherPuzzle };
  if (empty.length === 0) return { repair, isSecret };
  if (mistakes.outcome !== "unique") {
    return { completion, mistakes, solution: completion.outcome === "unique" ? completion.cells : null };
  }
  try {
    const unfinished: Draft = { ...draft, format: "auto" };
    const removals = mistakes.cells.map((cell) => ({ ...cell, entry: null }));
    const { outcome, cells } = complete(withEdits(draft.text, removals, unfinished), optionsOf(unfinished));
    return { completion, mistakes, solution: outcome === "unique" ? cells : null };
  } catch (error) {
    if (error instanceof RangeError) return { completion, mistakes };
    throw error;
  }
}
