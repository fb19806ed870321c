// The first screen, and its ways to start without a text: a new grid, or an example.
import { check, usualAlphabets } from "hexadoku-validator";
import { followDialog } from "../frame/dialog.js";
import { button, byId, element, onClick, setText } from "../frame/dom.js";
import { illustration } from "../frame/miniature.js";
import { nameOfAlphabet } from "../store/alphabet.js";
import { areRefused } from "../store/draft.js";
import type { Store } from "../store/store.js";
import { START } from "../words.js";
import { EXAMPLES, HALF_SOLVED, emptyGrid, solutionOfExample } from "./examples.js";

export function startPanel(store: Store): void {
  byId("illustration").append(
    illustration(check(HALF_SOLVED.text, { puzzle: HALF_SOLVED.puzzle }), solutionOfExample()),
  );
  for (const [label, draft] of Object.entries(EXAMPLES)) {
    const open = () => {
      store.open(draft());
      store.focus("card");
    };
    byId("examples").append(button(label, open));
  }
  onClick("new", () => store.startAfresh());
  store.watch(["focus"], ({ focus }) => focus?.on === "start" && byId("start").focus({ preventScroll: true }));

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
    setText("alphabet-refusal", isUsable ? "" : START.badAlphabet);
    if (isUsable) begin(check("", { entries }).entries);
  });
}
