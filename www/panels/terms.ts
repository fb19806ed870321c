// The puzzle and the stated entries, which change the verdict but are not in the text.
import { visible } from "../../common/visible.js";
import { byId, onClick, setText } from "../dom.js";
import type { Store } from "../store.js";

export function termsPanel(store: Store): void {
  store.watch(["draft"], ({ draft: { puzzle, entries } }) => {
    byId("puzzle").hidden = puzzle === undefined;
    byId("entries").hidden = entries === undefined;
    setText("entries-text", `Entries: ${visible(entries?.join(" ") ?? "")}`);
  });
  for (const term of ["puzzle", "entries"] as const) {
    onClick(`remove-${term}`, () => {
      store.change({ [term]: undefined });
      // The button has gone, and this one brings it back.
      byId("undo").focus({ preventScroll: true });
    });
  }
}
