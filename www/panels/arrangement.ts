// Tells the styles what the page holds. On a phone the grid comes first, once there is one.
import { byId } from "../dom.js";
import { isEmpty } from "../draft.js";
import { isSearching } from "../state.js";
import type { Store } from "../store.js";
import { wasTouched } from "../taps.js";

export function arrangementPanel(store: Store): void {
  const { classList } = document.documentElement;
  store.watch(["draft", "report"], ({ draft, report }) => {
    classList.toggle("is-empty", isEmpty(draft));
    if (report) classList.toggle("has-grid", report.cells.length > 0);
  });
  store.watch(["report", "advice", "puzzleOutcome"], (state) => {
    byId("side").setAttribute("aria-busy", String(isSearching(state)));
  });
  store.watch(["identity"], ({ report }) => {
    if (!report?.cells.length) return;
    // The keyboard that was raised for a paste would cover the grid.
    if (wasTouched()) byId("text").blur();
    scrollTo(0, 0);
  });
}
