// The textarea, and the link between its caret and the selected cell.
import type { Position } from "hexadoku-validator";
import { indexOf, positionOf } from "../../js/common/position.js";
import { isLong } from "../batch/limits.js";
import { problemsOf } from "../findings/findings.js";
import { byId } from "../frame/dom.js";
import { wasTouched } from "../frame/taps.js";
import type { State } from "../store/state.js";
import type { Store } from "../store/store.js";
import { bring } from "../transfer/bring.js";
import { TRANSFER } from "../words.js";
import { Backdrop } from "./backdrop.js";

/** No key inserts as many characters as this. */
const SHORTEST_PASTE = 16;

export function editorPanel(store: Store): void {
  const textarea = byId<HTMLTextAreaElement>("text");
  const backdrop = new Backdrop(textarea);
  const hasFocus = () => document.activeElement === textarea;

  function followCaret(): void {
    if (!hasFocus()) return;
    const caret = textarea.selectionStart;
    const cells = store.state.report.cells;
    const cell = cells.findLastIndex(({ span }) => span && span.start <= caret && caret <= span.end);
    const { row, column } = positionOf(cell);
    const { selected } = store.state;
    if (selected?.row !== row || selected.column !== column)
      store.update({ selected: cell < 0 ? null : { row, column } });
  }

  /** A paste leaves the caret in the last of several grids, so only the user's own moves change the grid shown. */
  function followGrid(): void {
    if (isInTable(store.state)) return store.focus("table");
    store.showGridAt(textarea.selectionStart);
    store.update({ showsTable: false });
    followCaret();
  }

  // A phone's keyboard delivers a paste as one long insertion. Only `beforeinput` shows that whole.
  let isTyping = false;
  let replacesAll = false;
  textarea.addEventListener("beforeinput", ({ inputType, data }) => {
    const { value, selectionStart: start, selectionEnd: end } = textarea;
    isTyping =
      /^(insert(Text|LineBreak|CompositionText)|deleteContent)/.test(inputType) && (data ?? "").length < SHORTEST_PASTE;
    // A word that is being composed is selected anew at each of its letters.
    const isComposed = inputType.includes("Composition") && value.length < SHORTEST_PASTE;
    replacesAll = !isComposed && (start < end || !isTyping) && !(value.slice(0, start) + value.slice(end)).trim();
  });
  textarea.addEventListener("input", (event) => {
    const { inputType, data } = event as InputEvent;
    // Chromium tells of a long insertion once for each line. After the first, the table has the text.
    if (isInTable(store.state)) return;
    if (inputType === "insertFromPaste" && !textarea.value.trim()) {
      textarea.value = store.state.draft.text;
      store.say(TRANSFER.nothingToPaste);
    } else if (replacesAll) bring(store, textarea.value);
    else
      store.change(
        { text: textarea.value },
        !isTyping ? undefined : inputType.startsWith("delete") ? "deleting" : "typing",
      );
    // Undo takes typed text back a word at a time.
    if (inputType === "insertLineBreak" || /[\s,;]$/.test(data ?? "")) store.history.endStep();
    if (isTyping) followGrid();
    isTyping = replacesAll = false;
    followCaret();
  });
  document.addEventListener("selectionchange", followCaret);
  textarea.addEventListener("click", followGrid);
  textarea.addEventListener("keyup", ({ key }) => /^(Arrow|Page|Home|End)/.test(key) && followGrid());

  store.watch(["draft"], (state) => {
    const text = shownText(state);
    const old = textarea.value;
    if (old === text) return;
    const { scrollTop, scrollLeft } = textarea;
    textarea.value = text;
    if (hasFocus()) {
      // After an undo the caret belongs at the end of what changed.
      let same = 0;
      while (same < text.length && old[old.length - 1 - same] === text[text.length - 1 - same]) same++;
      textarea.setSelectionRange(text.length - same, text.length - same);
    }
    textarea.scrollTo(scrollLeft, scrollTop);
  });

  store.watch(["draft", "report", "selected", "chosen"], (state) => {
    const { report, selected, chosen } = state;
    const spanOf = (at: Position) => report.cells[indexOf(at)]?.span ?? null;
    const problems = state.draft.unconfirmed ? problemsOf(state) : report.problems;
    const underlined = problems.flatMap(({ code, span, cells }) =>
      code === "repeat" ? [span] : [span, ...cells.map(spanOf)],
    );
    const current = selected ? spanOf(selected) : (chosen?.[0].span ?? null);
    backdrop.show(
      shownText(state),
      underlined.filter((span) => span !== null),
      current,
    );
    if (current && (chosen || !hasFocus())) backdrop.reveal(current);
  });
  store.watch(["focus"], ({ focus, report, selected, chosen }) => {
    const span = selected ? report.cells[indexOf(selected)]?.span : chosen?.[0].span;
    // After a tap, the focus would raise the keyboard, and in Safari so would a selection.
    const mayFocus = !wasTouched();
    if (focus?.on === "text" && mayFocus) textarea.focus();
    else if (focus?.on === "text") textarea.scrollIntoView({ block: "nearest" });
    if (mayFocus && chosen && span) textarea.setSelectionRange(span.start, span.end);
  });
  let shownGrid = 0;
  store.watch(["report"], ({ report, gridIndex }) => {
    const first = report.cells[0]?.span;
    if (first && gridIndex !== shownGrid && !hasFocus()) backdrop.scrollToLine(first.line);
    shownGrid = gridIndex;
  });
}

/** A long text is shown in its table instead of the textarea. */
function isInTable({ draft, report }: State): boolean {
  return isLong(draft.text, report.gridCount);
}

function shownText(state: State): string {
  return isInTable(state) ? "" : state.draft.text;
}
