// The browser's own undo knows only of typing, so it is redirected to the page's history.
import { historyStep } from "../../js/common/shortcuts.js";
import { onClick, setAvailable, show } from "../frame/dom.js";
import type { Store } from "../store/store.js";

export function undoPanel(store: Store): void {
  store.watch(["draft", "identity", "batch"], () => {
    setAvailable("undo", store.history.past.length > 0);
    show("redo", store.history.future.length > 0);
  });
  onClick("undo", () => store.step("undo"));
  onClick("redo", () => store.step("redo"));
  // What is typed in a dialog keeps the browser's own undo.
  addEventListener("keydown", (event) => {
    const direction = historyStep(event);
    if (!direction || store.state.dialog) return;
    event.preventDefault();
    store.step(direction);
  });
  addEventListener("beforeinput", (event) => {
    if (store.state.dialog || !event.inputType.startsWith("history")) return;
    event.preventDefault();
    store.step(event.inputType === "historyUndo" ? "undo" : "redo");
  });
}
