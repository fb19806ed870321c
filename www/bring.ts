// A text that the user pastes or opens.
import { looksLikePuzzleOf, setPuzzle } from "./puzzle.js";
import type { Store } from "./store.js";

/** Starts another grid. If it and the grid before are a puzzle and its answer, in either order, it offers to join them. */
export function bring(store: Store, text: string, name = ""): void {
  const [before, reportBefore] = [store.sheet, store.state.report];
  store.open({ text }, { name, isBrought: true });
  const { draft, report } = store.state;
  if (reportBefore?.gridCount !== 1 || report?.gridCount !== 1) return;

  const join = (puzzle: string) => {
    store.say(setPuzzle(store, puzzle) ?? "");
    store.focus("grid");
  };
  const puzzleBefore = before.draft.puzzle ?? before.draft.text;
  if (report.status === "incomplete" && looksLikePuzzleOf(draft.text, before.draft)) {
    const accept = () => {
      store.show(before);
      join(draft.text);
    };
    store.say("This looks like the puzzle of the grid before.", { label: "Check that grid", accept });
  } else if (looksLikePuzzleOf(puzzleBefore, draft)) {
    const accept = () => join(puzzleBefore);
    store.say("This looks like an answer to the puzzle before.", { label: "Check against it", accept });
  }
}
