// The searches, which can take a good part of a second each. `draft.text` holds one grid.
import { check, complete, findMistakes, repair } from "hexadoku-validator";
import { gapsOf } from "../../js/common/gaps.js";
import type { Draft } from "../store/draft.js";
import { withEdits } from "../store/edits.js";
import { withoutSpoiler } from "../store/spoilers.js";
import type { Advice } from "../store/state.js";

/** The repair of a full grid, or whether an unfinished one can be finished. */
export function advise(draft: Draft): Advice {
  const { cells, options } = gaps(draft);
  if (cells.length === 0) return { repair: repair(draft.text, options) };
  const completion = complete(draft.text, options);
  completion.reason &&= withoutSpoiler(completion.reason);
  return { completion, solution: completion.outcome === "unique" ? completion.cells : null };
}

/** For a grid that can no longer be finished. */
export function blame(draft: Draft): Advice {
  const { options } = gaps(draft);
  const mistakes = findMistakes(draft.text, options);
  if (mistakes.outcome !== "unique") return { mistakes };
  try {
    const removals = mistakes.cells.map((cell) => ({ ...cell, entry: null }));
    const { outcome, cells } = complete(withEdits(draft.text, removals, options), options);
    return { mistakes, solution: outcome === "unique" ? cells : null };
  } catch (error) {
    if (error instanceof RangeError) return { mistakes };
    throw error;
  }
}

function gaps(draft: Draft) {
  return gapsOf(draft.text, check(draft.text, draft), draft);
}
