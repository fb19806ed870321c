// The menu, and the help that it leads to.
import type { Store } from "../store/store.js";
import { followDialog } from "./dialog.js";
import { byId, onClick } from "./dom.js";

export function menuPanel(store: Store): void {
  followDialog(store, "menu");
  followDialog(store, "help");
  onClick("show-menu", () => store.update({ dialog: "menu" }));
  onClick("show-help", () => store.update({ dialog: "help" }));
  // A click on the backdrop comes here too. It closes before an item acts, since nothing behind it takes the focus.
  byId("menu").addEventListener("click", () => store.update({ dialog: null }), { capture: true });
}
