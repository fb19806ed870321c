// The puzzle: locking the givens, and what is known of them.
import { counted } from "../../js/common/suggestion.js";
import { byId, onClick, setText, show } from "../frame/dom.js";
import type { Services } from "../services.js";
import { type State, pictureOf } from "../store/state.js";
import type { Store } from "../store/store.js";
import { lockGivens } from "./puzzle.js";

const PROSPECTS = {
  unique: "They have one solution.",
  several: "They have more than one solution, so one may be missing or miscopied.",
  none: "They have no solution, so one is miscopied. Unlock them to look for it.",
  unknown: "",
};
const IF_PRINTED = "If the picture is of the puzzle as it was printed, lock its entries.";
const HOW_TO_START = "Copy the printed entries, then lock them. Space or Erase passes over an empty cell.";

export function puzzlePanel(store: Store, { batches }: Services): void {
  store.watch(["draft", "report", "picture", "outlook", "puzzleOutcome"], (state) => {
    const { draft, report, outlook, puzzleOutcome } = state;
    const hasPuzzle = draft.puzzle !== undefined;
    show("puzzle", hasPuzzle || (report.cells.length > 0 && report.status !== "unreadable"));
    const isFaulty = puzzleOutcome === "none" || puzzleOutcome === "several";
    const isReadyToLock = !hasPuzzle && report.status === "incomplete" && outlook !== "none";
    byId("puzzle").classList.toggle("is-faulty", isFaulty);
    byId("puzzle").classList.toggle("is-next", isFaulty || isReadyToLock);
    setText("puzzle-text", describe(state));
    show("lock", !hasPuzzle && report.cells.some(({ entry }) => entry === null));
    show("add-puzzle-button", !hasPuzzle);
    show("unlock", hasPuzzle);
  });

  onClick("lock", () => {
    lockGivens(store, batches);
    store.focus("grid");
  });
  onClick("unlock", () => {
    batches.setGridApart();
    store.setPuzzle(undefined);
    store.focus("grid");
  });
  onClick("add-puzzle-button", () => store.update({ dialog: "add-puzzle" }));
}

function describe(state: State): string {
  const { draft, report, puzzleOutcome } = state;
  const isRead = pictureOf(state) !== null || draft.unconfirmed !== undefined;
  if (draft.puzzle === undefined && isRead) return report.status === "incomplete" ? IF_PRINTED : "";
  if (draft.puzzle === undefined) return draft.entries && report.status === "incomplete" ? HOW_TO_START : "";
  const givens = report.cells.filter(({ given }) => given !== null).length;
  if (givens === 0) return "This grid is checked against a puzzle.";
  return `${counted(givens, "given is", "givens are")} locked, in bold. ${PROSPECTS[puzzleOutcome ?? "unknown"]}`.trim();
}
