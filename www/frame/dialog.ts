import type { State } from "../store/state.js";
import type { Store } from "../store/store.js";
import { byId } from "./dom.js";

/** Keeps a dialog open for as long as the store names it. */
export function followDialog(store: Store, id: NonNullable<State["dialog"]>): void {
  const dialog = byId<HTMLDialogElement>(id);
  const forget = () => store.state.dialog === id && store.update({ dialog: null });
  store.watch(["dialog"], (state) => (state.dialog === id ? dialog.showModal() : dialog.close()));
  // The event comes late, perhaps after the dialog was opened again.
  dialog.addEventListener("close", () => dialog.open || forget());
  dialog.addEventListener("cancel", forget);
  dialog.querySelector(".cancel")?.addEventListener("click", forget);
}
