import { button, byId } from "../dom.js";
import { EMPTY_GRIDS, EXAMPLES } from "../examples.js";
import type { Store } from "../store.js";
import { focusGrid } from "./grid.js";

export function startPanel(store: Store): void {
  for (const [label, text] of Object.entries(EXAMPLES)) {
    byId("examples").append(button(label, () => store.open(text())));
  }
  for (const [label, text] of Object.entries(EMPTY_GRIDS)) {
    const begin = (event: MouseEvent) => {
      store.open(text());
      store.update({ selected: { row: 1, column: 1 } });
      focusGrid(event);
    };
    byId("empty-grids").append(button(label, begin));
  }
  // It folds away when the user brings a text of their own, to leave room for the grid on a phone.
  const start = byId<HTMLDetailsElement>("start");
  let wasEmpty = true;
  let isPicking = false;
  start.addEventListener("click", () => (isPicking = true), { capture: true });
  start.addEventListener("click", () => (isPicking = false));
  store.watch(["draft"], ({ draft }) => {
    if (wasEmpty !== !draft.text && !isPicking) start.open = !draft.text;
    wasEmpty = !draft.text;
  });
}
