// A text that the user pastes or opens.
import { check } from "hexadoku-validator";
import { indexOf } from "../../js/common/position.js";
import { MOST_AT_ONCE, MOST_FOR_SEVERAL_GRIDS, isLong } from "../batch/limits.js";
import type { Source } from "../batch/table.js";
import { leadingPuzzle, looksLikePuzzleOf } from "../puzzle/puzzle.js";
import { type Sheet, isEmpty, optionsOf, withLineFeeds } from "../store/draft.js";
import type { Store } from "../store/store.js";
import { PRINTED, TABLE, TRANSFER } from "../words.js";
import type { FileText } from "./files.js";

/** Half a grid. Less than that is a stray row or two. */
const FEWEST_PASTED_CELLS = 128;

/** A longer paste would take a fifth of the browser's storage, and is held like a file. */
const LONGEST_SAVED = 1_000_000;

/** A file of several grids gives a table, unless it is a puzzle and its answer. It is saved only once it is edited. */
export function bringFile(store: Store, read: FileText, source: Source): void {
  const { text, lineEnd } = read;
  const gridCount = text.length > MOST_AT_ONCE ? Infinity : check(text).gridCount;
  if (gridCount === 1) startGrid(store, read, source.name);
  else if (gridCount === 2 && !isLong(text, gridCount) && leadingPuzzle({ text, format: "auto" }) !== null)
    store.open(read, { name: source.name });
  else store.update({ files: [{ ...source, content: text, lineEnd }] });
}

/** A text in place of all that is in the textarea. Over a row of a table of files, it mends that row. */
export function bring(store: Store, text: string): void {
  const isRow = store.state.table?.isInTextarea === false && /\S/.test(text);
  if (text.length > (isRow ? MOST_FOR_SEVERAL_GRIDS : LONGEST_SAVED)) addToTable(store, text);
  else if (isRow) store.change({ text: withLineFeeds(text) });
  else startGrid(store, { text });
}

function addToTable(store: Store, text: string): void {
  store.update({ files: [{ name: store.state.table ? TABLE.pastedText : "", content: withLineFeeds(text) }] });
}

function startGrid(store: Store, read: FileText, name = ""): void {
  const before = store.sheet;
  store.open(read, { name, isBrought: true });
  offerToJoin(store, before);
}

/** If the grid on the page and the one before are a puzzle and its answer, in either order, it offers to join them. */
export function offerToJoin(store: Store, before: Sheet): void {
  const { draft, report } = store.state;
  // Unconfirmed cells must not become another grid's puzzle.
  if (before.draft.text.length > MOST_AT_ONCE || before.draft.unconfirmed) return;
  const reportBefore = check(before.draft.text, optionsOf(before.draft));
  if (![report, reportBefore].every(({ cells, gridCount }) => cells.length > 0 && gridCount === 1)) return;

  const join = (puzzle: string) => {
    store.setPuzzle(puzzle);
    store.focus("card");
  };
  const puzzleBefore = before.draft.puzzle ?? before.draft.text;
  if (report.status === "incomplete" && looksLikePuzzleOf(draft.text, before.draft)) {
    const accept = () => {
      store.show(before);
      join(draft.text);
    };
    store.say(PRINTED.looksLikePuzzle, { label: PRINTED.checkThatGrid, accept });
  } else if (looksLikePuzzleOf(puzzleBefore, draft)) {
    const accept = () => join(puzzleBefore);
    store.say(PRINTED.looksLikeAnswer, { label: PRINTED.checkAgainstIt, accept });
  }
}

/**
 * One entry fills the selected cell. A grid takes the page, joins the table, or mends the row that is open.
 * Anything else leaves a grid where it is.
 */
export function takePaste(store: Store, text: string): void {
  const { draft, alphabet, selected, report, table, showsTable } = store.state;
  if (text.length > MOST_AT_ONCE) return table ? addToTable(store, text) : bring(store, text);
  const typed = text.trim();
  if (!typed) return store.say(TRANSFER.nothingToPaste);
  const entry = alphabet?.find((entry) => entry === typed) ?? alphabet?.find((entry) => isSameWord(entry, typed));
  if (entry && selected && !showsTable && !draft.unconfirmed) {
    const { given } = report.cells[indexOf(selected)];
    if ((given ?? entry) === entry) store.edit([{ ...selected, entry }]);
    return;
  }
  const { cells, problems, gridCount } = check(text);
  const isGrid = cells.filter(({ span }) => span).length >= FEWEST_PASTED_CELLS || gridCount > 1;
  if (!isGrid && (table || !isEmpty(draft))) {
    store.say(TRANSFER.strayPaste(problems[0].message));
  } else if (!table) bring(store, text);
  else if (showsTable || isLong(text, gridCount)) addToTable(store, text);
  else store.rewrite(() => withLineFeeds(text).trimEnd());
}

function isSameWord(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
