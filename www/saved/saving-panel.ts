// Whether the grid is saved. A failure stands beside the verdict for as long as it lasts.
import { onClick, setText, show } from "../frame/dom.js";
import type { Services } from "../services.js";
import type { Store } from "../store/store.js";
import { downloadBackup } from "../transfer/files.js";

const STATES = { saved: "Saved in this browser.", failed: "Not saved.", unlisted: "It is saved once you change it." };

export function savingPanel(store: Store, { list }: Services): void {
  store.watch(["saving", "failure", "draft"], ({ saving, failure, draft }) => {
    setText("saved", saving === "unlisted" && !draft.text ? "" : STATES[saving]);
    const subject = saving === "failed" ? "This grid" : "Another grid";
    const warning = failure ? `${subject} is not saved: the browser's storage is ${failure}.` : "";
    show("unsaved", failure !== null);
    document.documentElement.classList.toggle("has-warning", failure !== null);
    for (const id of ["unsaved-text", "unsaved-announcer"]) setText(id, warning);
    setText("list-warning", failure ? `Some grids are not saved: the browser's storage is ${failure}.` : "");
  });
  onClick("rescue", () => downloadBackup(list.backup()));
}
