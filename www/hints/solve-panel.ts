// Giving up. It is in the menu, where no stray tap reaches it.
import { onClick, show } from "../frame/dom.js";
import type { Store } from "../store/store.js";
import { canSolve, solvingEdits } from "./hints.js";

export function solvePanel(store: Store): void {
  store.watch(["advice", "asked", "showsTable"], (state) => show("solve", canSolve(state)));
  onClick("solve", () => store.edit(solvingEdits(store.state)) && store.focus("grid"));
}
