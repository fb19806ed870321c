// The ways to start without a text: a new grid, or an example.
import { check, usualAlphabets } from "hexadoku-validator";
import { followDialog } from "../frame/dialog.js";
import { button, byId, element, onClick, setText } from "../frame/dom.js";
import { nameOfAlphabet } from "../store/alphabet.js";
import { areRefused } from "../store/draft.js";
import type { Store } from "../store/store.js";
import { EXAMPLES, emptyGrid } from "./examples.js";

export function startPanel(store: Store): void {
  for (const [label, draft] of Object.entries(EXAMPLES)) {
    byId("examples").append(button(label, () => store.open(draft())));
  }

  function begin(entries: readonly string[]): void {
    store.update({ dialog: null });
    store.open(emptyGrid(entries));
    store.update({ selected: { row: 1, column: 1 } });
    store.focus("grid");
  }

  followDialog(store, "new-grid");
  onClick("ask-alphabet", () => store.update({ dialog: "new-grid" }));
  for (const { entries } of usualAlphabets()) {
    const choice = button(nameOfAlphabet(entries), () => begin(entries));
    const sample = element("span", entries.join(" "));
    sample.setAttribute("aria-hidden", "true");
    choice.append(sample);
    byId("alphabets").append(choice);
  }
  byId("alphabets").querySelector("button")!.autofocus = true;
  byId("own-alphabet").addEventListener("submit", (event) => {
    event.preventDefault();
    const entries = byId<HTMLInputElement>("own-entries").value;
    const isUsable = !areRefused({ entries });
    setText("alphabet-refusal", isUsable ? "" : "That takes 16 different entries, of 1 to 5 characters each.");
    if (isUsable) begin(check("", { entries }).entries);
  });
}
