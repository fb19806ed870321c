// The dialog that takes the printed puzzle after its answer.
import { PUZZLE_HAS_NO_SOLUTION, countSolutions } from "../../common/puzzle.js";
import { byId, onClick, setText } from "../dom.js";
import { withLineFeeds } from "../draft.js";
import { onPick, readText } from "../files.js";
import { faultOfPuzzle } from "../puzzle.js";
import type { Services } from "../services.js";
import type { Store } from "../store.js";
import { followDialog } from "./dialog.js";

export function addPuzzlePanel(store: Store, { batches }: Services): void {
  const field = byId<HTMLTextAreaElement>("puzzle-field");
  const picker = byId<HTMLInputElement>("puzzle-file");
  followDialog(store, "add-puzzle");

  /** A text that is refused stays in the field, to be put right. */
  function use(): void {
    const puzzle = withLineFeeds(field.value);
    const refusal = puzzle.trim() ? faultOfPuzzle(puzzle, store.state.draft) : "Paste the puzzle, or open its file.";
    setText("puzzle-refusal", refusal ?? "");
    if (refusal) return;
    field.value = "";
    store.update({ dialog: null });
    if (store.state.showsTable) batches.setPuzzle(puzzle);
    else store.change({ puzzle });
    store.focus(store.state.showsTable ? "table" : "grid");
    if (store.state.showsTable && countSolutions({ puzzle }) === "none") store.say(PUZZLE_HAS_NO_SOLUTION);
  }

  // The field does not take the focus by itself, since that would raise a phone's keyboard.
  addEventListener("paste", (event) => {
    if (store.state.dialog !== "add-puzzle" || event.target === field) return;
    event.preventDefault();
    field.value = event.clipboardData?.getData("text") ?? "";
    use();
  });
  onClick("use-puzzle", use);
  onClick("open-puzzle", () => picker.click());
  onPick(picker, async ([file]) => {
    const read = await readText(file);
    if ("refusal" in read) return setText("puzzle-refusal", read.refusal);
    field.value = read.text;
    use();
  });
}
