// Help with an unfinished grid, a step at a time: how many entries are wrong, which ones, and what one cell should be.
import type { Position } from "hexadoku-validator";
import { button, byId, element, onClick, setText, show } from "../frame/dom.js";
import type { Asked } from "../store/state.js";
import type { Store } from "../store/store.js";
import { OFFERS, helpOf, removals, solvingEdits, wrongCells } from "./hints.js";

export function hintsPanel(store: Store): void {
  function ask(question: Partial<Asked>): void {
    store.update({ asked: { ...store.state.asked, hint: null, ...question } });
  }

  function place(at: Position): HTMLElement {
    const select = () => {
      store.update({ selected: at });
      store.focus("grid");
    };
    return element("li", button(`Row ${at.row}, column ${at.column}`, select));
  }

  store.watch(["report", "advice", "outlook", "asked", "puzzleOutcome"], (state) => {
    const help = helpOf(state);
    show("hints", help !== null);
    if (!help) return setText("hints-answer", "");
    setText("hints-title", help.title);
    setText("hints-answer", help.answer);
    for (const offer of OFFERS) show(offer, help.offers.includes(offer));
    setText("take-out", help.marked.length === 1 ? "Take it out" : "Take them out");
    byId("wrong-cells").replaceChildren(...help.marked.map(place));
  });
  store.watch(["identity", "gridIndex"], () => byId("give-up").removeAttribute("open"));

  // The focus goes to the answer and not to the next step, so that a key which is held takes one step only.
  onClick("ask-count", () => {
    ask({ count: true });
    byId("hints-answer").focus();
  });
  onClick("ask-which", () => {
    const cells = wrongCells(store.state);
    ask({ cells });
    store.update({ selected: cells[0] ?? null });
    byId("hints-answer").focus();
  });
  onClick("ask-hint", () => {
    const text = "Choose a cell first, and then ask for its hint.";
    if (!store.state.selected) return store.update({ message: { text, lastsUntil: "selected" } });
    ask({ hint: store.state.selected });
    store.focus("grid");
  });
  onClick("take-out", () => store.edit(removals(store.state)) && store.focus("grid"));
  onClick("solve", () => {
    byId("give-up").removeAttribute("open");
    if (store.edit(solvingEdits(store.state))) store.focus("grid");
  });
}
