// What the search found: the fix for a wrong grid, or the prospects of an unfinished one.
import { type Completion, type Repair, setCell } from "hexadoku-validator";
import { positionOf } from "../../common/position.js";
import { describeChange, describeCompletion, describeRepair } from "../../common/suggestion.js";
import { button, byId, element } from "../dom.js";
import type { Store } from "../store.js";
import { focusGrid } from "./grid.js";

export function advicePanel(store: Store): void {
  /** The button goes once it has done its work, so the focus moves to the grid. */
  function action(label: string, write: Parameters<Store["rewrite"]>[0]): HTMLElement {
    const apply = (event: MouseEvent) => store.rewrite(write) && focusGrid(event);
    return button(label, apply, "primary");
  }

  function fix(repair: Repair): HTMLElement[] {
    const { text, changes, outcome } = repair;
    if (text === null) return outcome === "unknown" ? [element("p", "No small fix was found.")] : [];
    const lead = element("p", describeRepair(repair));
    if (outcome === "several") return [lead];
    const list = element("ul", ...changes.map((change) => element("li", describeChange(change))));
    if (changes.length > 8) list.tabIndex = 0;
    return [lead, ...(changes.length > 1 ? [list] : []), action("Apply the fix", () => text.replace(/^\n+/, ""))];
  }

  function solution(completion: Completion): HTMLElement[] {
    const { cells, outcome } = completion;
    const lead = element("p", describeCompletion(outcome));
    if (!cells) return [lead];
    const fillIn = action(outcome === "unique" ? "Fill in the solution" : "Fill in one solution", (text, draft) =>
      cells.reduce((text, entry, cell) => {
        const isEmpty = store.state.report?.cells[cell].entry === null;
        return isEmpty ? setCell(text, positionOf(cell), entry, draft) : text;
      }, text),
    );
    return [lead, fillIn];
  }

  store.watch(["advice"], ({ advice }) => {
    byId("advice").replaceChildren(
      ...(advice?.repair ? fix(advice.repair) : advice?.completion ? solution(advice.completion) : []),
    );
  });
}
