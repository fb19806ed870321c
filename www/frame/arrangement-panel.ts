// Tells the styles what the page holds. On a phone the grid comes first, once there is one.
import { isEmpty } from "../store/draft.js";
import { isSearching } from "../store/state.js";
import type { Store } from "../store/store.js";
import { byId, show } from "./dom.js";
import { wasTouched } from "./taps.js";

export function arrangementPanel(store: Store): void {
  const { classList } = document.documentElement;
  store.watch(["draft", "report", "table", "showsTable"], ({ draft, report, table, showsTable }) => {
    classList.toggle("is-empty", isEmpty(draft) && !table);
    classList.toggle("has-grid", report.cells.length > 0 && !showsTable);
    classList.toggle("has-table", table !== null);
    for (const id of ["grid-panel", "side"]) show(id, !showsTable);
    show("batch", showsTable);
    show("text-panel", !showsTable || table?.isInTextarea === true);
  });
  store.watch(["report", "advice", "puzzleOutcome"], (state) => {
    byId("side").setAttribute("aria-busy", String(isSearching(state)));
  });
  store.watch(["identity", "files"], ({ report, showsTable }) => {
    if (report.cells.length === 0 && !showsTable) return;
    // The keyboard that was raised for a paste would cover the grid.
    if (wasTouched()) byId("text").blur();
    scrollTo(0, 0);
  });
}
