// Tells the styles what the page holds. On a phone the grid comes first, once there is one.
import { isBeingAsked } from "../picture/unconfirmed.js";
import { isEmpty } from "../store/draft.js";
import type { Store } from "../store/store.js";
import { byId, show } from "./dom.js";
import { PHONE } from "./screens.js";
import { wasTouched } from "./taps.js";

export function arrangementPanel(store: Store): void {
  const { classList } = document.documentElement;
  store.watch(["draft", "report", "table", "showsTable"], ({ draft, report, table, showsTable }) => {
    const hasText = !showsTable || table?.isInTextarea === true;
    classList.toggle("is-empty", isEmpty(draft) && !table);
    classList.toggle("has-text", hasText && draft.text !== "");
    const isAsking = isBeingAsked({ draft, report });
    classList.toggle("is-asking", isAsking);
    classList.toggle("has-grid", report.cells.length > 0 && !showsTable && !isAsking);
    classList.toggle("has-stepper", table !== null && !showsTable);
    show("play", !showsTable);
    show("batch", showsTable);
    show("source", hasText);
  });

  const [isPhone, fold] = [matchMedia(PHONE), byId<HTMLDetailsElement>("text-fold")];
  const foldText = () => (fold.open = !isPhone.matches || document.activeElement === byId("text"));
  isPhone.addEventListener("change", foldText);
  store.watch(["identity", "files"], ({ report, showsTable, draft }) => {
    // A text that holds no grid is all that there is to show.
    if (report.cells.length === 0 && !showsTable && !isEmpty(draft)) return void (fold.open = true);
    // The keyboard that was raised for a paste would cover the grid.
    if (wasTouched() && (showsTable || !isEmpty(draft))) byId("text").blur();
    foldText();
    scrollTo(0, 0);
  });
  store.watch(["focus"], ({ focus }) => focus?.on === "text" && (fold.open = true));
}
