// Whether the grid is saved. A failure stands beside the verdict for as long as it lasts.
import { onClick, setText, show } from "../frame/dom.js";
import type { Services } from "../services.js";
import type { Store } from "../store/store.js";
import { downloadBackup } from "../transfer/files.js";
import { SAVED } from "../words.js";

export function savingPanel(store: Store, { list }: Services): void {
  store.watch(["saving", "failure", "draft"], ({ saving, failure, draft }) => {
    setText("saved", saving === "unlisted" && !draft.text ? "" : SAVED.state[saving]);
    const warning = failure ? (saving === "failed" ? SAVED.thisUnsaved : SAVED.otherUnsaved)(failure) : "";
    show("unsaved", failure !== null);
    for (const id of ["unsaved-text", "unsaved-announcer"]) setText(id, warning);
    setText("list-warning", failure ? SAVED.someUnsaved(failure) : "");
  });
  onClick("rescue", () => downloadBackup(list.backup()));
}
