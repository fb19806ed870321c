// The dialog that takes the printed puzzle after its answer.
import { PUZZLE_HAS_NO_SOLUTION, countSolutions } from "../../js/common/puzzle.js";
import { followDialog } from "../frame/dialog.js";
import { byId, onClick, setText } from "../frame/dom.js";
import { isPicture } from "../picture/decode.js";
import { draftOf } from "../picture/pictures.js";
import type { Services } from "../services.js";
import { withLineFeeds } from "../store/draft.js";
import type { Store } from "../store/store.js";
import { pastedFiles } from "../transfer/clipboard.js";
import { onPick, readText } from "../transfer/files.js";
import { PICTURE, PRINTED } from "../words.js";
import { faultOfPuzzle } from "./puzzle.js";

export function addPuzzlePanel(store: Store, { batches, pictures }: Services): void {
  const field = byId<HTMLTextAreaElement>("puzzle-field");
  const picker = byId<HTMLInputElement>("puzzle-file");
  const refuse = (reason: string) => setText("puzzle-refusal", reason);
  followDialog(store, "add-puzzle");

  /** The field is cleared only if the text is taken, so that a refused one can be put right. */
  function use(text = field.value, name = ""): void {
    const puzzle = withLineFeeds(text);
    const refusal = puzzle.trim() ? faultOfPuzzle(puzzle, store.state.draft) : PRINTED.nothingPasted;
    refuse(refusal ?? "");
    if (refusal) return;
    field.value = "";
    store.update({ dialog: null, isMarkingPrinted: false });
    if (store.state.showsTable) batches.setPuzzle(puzzle, name);
    else {
      batches.setGridApart();
      store.setPuzzle(puzzle);
    }
    store.focus(store.state.showsTable ? "table" : "card");
    if (store.state.showsTable && countSolutions({ puzzle }) === "none") store.say(PUZZLE_HAS_NO_SOLUTION);
  }

  async function useFile(file: File): Promise<void> {
    if (isPicture(file)) return usePicture(file);
    const read = await readText(file);
    if ("refusal" in read) return read.isBinary ? usePicture(file, read.refusal) : refuse(read.refusal);
    field.value = read.text;
    use(read.text, file.name);
  }

  async function usePicture(file: File, ifUndecodable?: string): Promise<void> {
    refuse(PICTURE.reading);
    const outcome = await pictures.look(file, { ifUndecodable });
    refuse("");
    if (!outcome || store.state.dialog !== "add-puzzle") return;
    if ("refusal" in outcome) return refuse(outcome.refusal);
    const { text, unconfirmed } = draftOf(outcome.reading);
    if (!unconfirmed && !outcome.overview) return use(text);

    // A puzzle cannot have open questions, so it is a grid of its own until they are answered.
    const answer = store.sheet;
    const accept = () => {
      field.value = store.state.draft.puzzle ?? store.state.draft.text;
      store.show(answer);
      store.update({ dialog: "add-puzzle" });
      use();
    };
    store.update({ dialog: null });
    pictures.show(outcome, () => store.say(PRINTED.allConfirmed, { label: PRINTED.useIt, accept }));
    if (store.state.draft.unconfirmed) store.say(PRINTED.confirmFirst);
  }

  addEventListener("drop", ({ dataTransfer }) => {
    const file = dataTransfer?.files[0];
    if (file && store.state.dialog === "add-puzzle") void useFile(file);
  });
  // The field does not take the focus by itself, since that would raise a phone's keyboard.
  addEventListener("paste", (event) => {
    const [file] = pastedFiles(event);
    if (store.state.dialog !== "add-puzzle" || (event.target === field && !file)) return;
    event.preventDefault();
    if (file) return void useFile(file);
    field.value = event.clipboardData?.getData("text") ?? "";
    use();
  });
  onClick("use-puzzle", () => use());
  onClick("open-puzzle", () => picker.click());
  onPick(picker, ([file]) => useFile(file));
}
