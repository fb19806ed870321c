// While the user marks the printed cells, a tap, Space or Enter switches one.
import { byId } from "../frame/dom.js";
import type { Services } from "../services.js";
import type { Store } from "../store/store.js";
import { stopMarking } from "./card.js";
import { switchCell } from "./printed.js";

export function markingPanel(store: Store, { batches }: Services): void {
  const grid = byId("grid").querySelector<HTMLElement>("[role=grid]")!;
  function switchSelected(): void {
    const { isMarkingPrinted, selected } = store.state;
    if (isMarkingPrinted && selected) switchCell(store, batches, selected);
  }

  grid.addEventListener("click", ({ target }) => (target as Element).closest("[role=gridcell]") && switchSelected());
  function switchOnKey(event: KeyboardEvent): void {
    // After a 1 that waits for a second digit, these keys end the entry.
    if (!store.state.isMarkingPrinted || ![" ", "Enter"].includes(event.key) || grid.querySelector(".hexadoku-waiting"))
      return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) switchSelected();
  }
  byId("play").addEventListener("keydown", (event) => grid.contains(event.target as Node) && switchOnKey(event), {
    capture: true,
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && store.state.isMarkingPrinted && !store.state.dialog) stopMarking(store);
  });
  store.watch(["showsTable"], ({ showsTable }) => showsTable && store.update({ isMarkingPrinted: false }));
  store.watch(["isMarkingPrinted"], (state) => byId("grid").classList.toggle("is-marking", state.isMarkingPrinted));
}
