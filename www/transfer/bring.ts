// A text that the user pastes or opens.
import { check } from "hexadoku-validator";
import { indexOf } from "../../js/common/position.js";
import { MOST_AT_ONCE, isLong } from "../batch/limits.js";
import { countUnconfirmed } from "../picture/unconfirmed.js";
import { looksLikePuzzleOf } from "../puzzle/puzzle.js";
import { type Sheet, isEmpty, withLineFeeds } from "../store/draft.js";
import type { Store } from "../store/store.js";

export const NOTHING_TO_PASTE = "The clipboard holds no text or picture.";
/** Half a grid. Less than that is a stray row or two. */
const FEWEST_PASTED_CELLS = 128;

/** A longer paste would take a fifth of the browser's storage, and is held like a file. */
const LONGEST_SAVED = 1_000_000;

/** A file of several grids is saved only once it is edited, since its owner has it. */
export function bringFile(store: Store, text: string, name: string): void {
  const gridCount = text.length > MOST_AT_ONCE ? Infinity : check(text).gridCount;
  if (isLong(text, gridCount)) store.update({ files: [{ name, content: text }] });
  else if (gridCount > 1) store.open({ text }, { name });
  else bring(store, text, name);
}

/** Starts another grid. */
export function bring(store: Store, text: string, name = ""): void {
  if (text.length > LONGEST_SAVED) return store.update({ files: [{ name, content: withLineFeeds(text) }] });
  const before = store.sheet;
  store.open({ text }, { name, isBrought: true });
  offerToJoin(store, before);
}

/** If the grid on the page and the one before are a puzzle and its answer, in either order, it offers to join them. */
export function offerToJoin(store: Store, before: Sheet): void {
  const { draft, report } = store.state;
  if (before.draft.text.length > MOST_AT_ONCE) return;
  const reportBefore = check(before.draft.text, before.draft);
  if (![report, reportBefore].every(({ cells, gridCount }) => cells.length > 0 && gridCount === 1)) return;

  const join = (puzzle: string) => {
    store.change({ puzzle });
    store.focus("grid");
  };
  const puzzleBefore = before.draft.puzzle ?? before.draft.text;
  // As another grid's puzzle, a grid would lose the marks of its unconfirmed cells.
  if (report.status === "incomplete" && looksLikePuzzleOf(draft.text, before.draft)) {
    if (countUnconfirmed(store.state) > 0) return;
    const accept = () => {
      store.show(before);
      join(draft.text);
    };
    store.say("This looks like the puzzle of the grid before.", { label: "Check that grid", accept });
  } else if (looksLikePuzzleOf(puzzleBefore, draft)) {
    if (countUnconfirmed({ ...before, report: reportBefore }) > 0) {
      return store.say(
        "This looks like an answer to the puzzle before. To check against that, first confirm its cells.",
      );
    }
    const accept = () => join(puzzleBefore);
    store.say("This looks like an answer to the puzzle before.", { label: "Check against it", accept });
  }
}

/** One entry fills the selected cell, and a grid takes the page. Anything else leaves a grid where it is. */
export function takePaste(store: Store, text: string): void {
  const { draft, alphabet, selected, report } = store.state;
  if (text.length > MOST_AT_ONCE) return bring(store, text);
  const typed = text.trim();
  if (!typed) return store.say(NOTHING_TO_PASTE);
  const entry = alphabet?.find((entry) => entry === typed) ?? alphabet?.find((entry) => isSameWord(entry, typed));
  if (entry && selected && !store.state.showsTable) {
    const { given } = report.cells[indexOf(selected)];
    if ((given ?? entry) === entry) store.edit([{ ...selected, entry }]);
    return;
  }
  const { cells, problems, gridCount } = check(text);
  if (isEmpty(draft) || cells.filter(({ span }) => span).length >= FEWEST_PASTED_CELLS || gridCount > 1)
    bring(store, text);
  else store.say(`The paste is not one entry or a 16×16 grid, so nothing has changed. ${problems[0].message}`);
}

function isSameWord(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
