// The dialog that takes the printed puzzle after its answer.
import { positionOf } from "../../common/position.js";
import { PUZZLE_HAS_NO_SOLUTION, countSolutions } from "../../common/puzzle.js";
import { pastedFiles } from "../clipboard.js";
import { byId, onClick, setText } from "../dom.js";
import { withLineFeeds } from "../draft.js";
import { onPick, readText } from "../files.js";
import { isPicture } from "../picture/decode.js";
import { READING } from "../picture/pictures.js";
import { faultOfPuzzle } from "../puzzle.js";
import type { Services } from "../services.js";
import type { Store } from "../store.js";
import { followDialog } from "./dialog.js";

/** With more doubtful cells than this, the whole text is worth a look. */
const MOST_NAMED = 6;

export function addPuzzlePanel(store: Store, { batches, pictures }: Services): void {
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

  async function useFile(file: File): Promise<void> {
    if (isPicture(file)) return usePicture(file);
    const read = await readText(file);
    if ("refusal" in read) return setText("puzzle-refusal", read.refusal);
    field.value = read.text;
    use();
  }

  /** A puzzle cannot carry marks of doubt, so a doubtful reading waits in the field. */
  async function usePicture(file: File): Promise<void> {
    setText("puzzle-refusal", READING);
    const outcome = await pictures.readFile(file);
    if (!outcome || store.state.dialog !== "add-puzzle") return setText("puzzle-refusal", "");
    if ("refusal" in outcome) return setText("puzzle-refusal", outcome.refusal);
    const { size, text, cells } = outcome.reading;
    field.value = text;
    const doubts = cells.flatMap(({ doubtful }, cell) => (doubtful ? positionOf(cell) : []));
    if (size !== 16 || doubts.length === 0) return use();
    const places = doubts.map(({ row, column }) => `row ${row}, column ${column}`).join("; ");
    const which = doubts.length > MOST_NAMED ? `${doubts.length} cells` : places;
    setText("puzzle-refusal", `Compare this with the picture before you use it. In doubt: ${which}.`);
  }

  // The field does not take the focus by itself, since that would raise a phone's keyboard.
  addEventListener("paste", (event) => {
    const [file] = pastedFiles(event);
    if (store.state.dialog !== "add-puzzle" || (event.target === field && !file)) return;
    event.preventDefault();
    if (file) return void useFile(file);
    field.value = event.clipboardData?.getData("text") ?? "";
    use();
  });
  onClick("use-puzzle", use);
  onClick("open-puzzle", () => picker.click());
  onPick(picker, ([file]) => useFile(file));
}
