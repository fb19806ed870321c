// The rows of a batch, a page at a time. The table is one tab stop, and the arrows move within it.
import { visible } from "../../js/common/visible.js";
import { button, byId, element, onClick, show } from "../frame/dom.js";
import type { Services } from "../services.js";
import type { State } from "../store/state.js";
import type { Store } from "../store/store.js";
import { TABLE, formatNumber } from "../words.js";
import { type Table, type TableRow } from "./table.js";

/** As many as are drawn within a few frames. */
const PAGE = 100;
const MOVES: Record<string, number | undefined> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -PAGE,
  PageDown: PAGE,
  Home: -Infinity,
  End: Infinity,
};

export function tablePanel(store: Store, { batches }: Services): void {
  const body = byId<HTMLTableSectionElement>("rows");
  const pages = byId<HTMLSelectElement>("pages");
  const moveTo = (at: number) => store.update({ listing: { ...store.state.listing, at } });
  const focusRow = () => body.querySelector<HTMLElement>('[tabindex="0"]')?.focus();

  function line(row: TableRow, index: number, table: Table): HTMLElement {
    const [file, grid] = [visible(row.file), formatNumber(row.grid)];
    const opener = button(file || TABLE.ownText, () => undefined);
    opener.setAttribute("aria-label", TABLE.grid(file || TABLE.ownText, row.grid));
    const heading = Object.assign(element("th", opener), { scope: "row" });
    const verdict = Object.assign(element("td", row.verdict), { className: row.verdict.toLowerCase() });
    const created = element("tr", heading, element("td", grid), verdict, element("td", row.reason));
    if (row === table.rows[table.current]) created.setAttribute("aria-current", "true");
    // The button's click, by a key too, comes up to here.
    created.onclick = () => {
      moveTo(index);
      batches.open(row);
      if (!store.state.showsTable) store.focus("stepper");
    };
    return created;
  }

  let drawn: (TableRow | undefined)[] = [];
  store.watch(["table", "showsTable", "listing"], (state) => {
    const { table, showsTable, listing } = state;
    if (!table || !showsTable) return;
    const rows = listedRows(state);
    const at = Math.max(0, Math.min(listing.at, rows.length - 1));
    const first = at - (at % PAGE);
    const page = rows.slice(first, first + PAGE);
    const wanted = [table.rows[table.current], ...page];
    // Progress further down must not disturb the rows in view.
    if (wanted.length !== drawn.length || wanted.some((row, index) => row !== drawn[index])) {
      const hadFocus = body.contains(document.activeElement);
      body.replaceChildren(...page.map((row, index) => line(row, first + index, table)));
      if (hadFocus) body.rows[at - first]?.querySelector("button")?.focus({ preventScroll: true });
    }
    drawn = wanted;
    body.querySelectorAll("button").forEach((opener, index) => (opener.tabIndex = index === at - first ? 0 : -1));
    offerPages(pages, rows.length, first);
    show("more-rows", first + PAGE < rows.length);
    show("no-rows", rows.length === 0 && typeof table.progress !== "number");
  });

  store.watch(["focus"], (state) => {
    if (state.focus?.on !== "table" || !state.table) return;
    const at = listedRows(state).indexOf(state.table.rows[state.table.current]);
    if (at >= 0) moveTo(at);
    byId("wrong-only").focus();
    focusRow();
  });
  body.addEventListener("keydown", (event) => {
    const move = MOVES[event.key];
    if (move === undefined || event.altKey) return;
    event.preventDefault();
    const last = listedRows(store.state).length - 1;
    moveTo(Math.max(0, Math.min(last, Math.min(last, store.state.listing.at) + move)));
    focusRow();
  });
  pages.addEventListener("change", () => moveTo(pages.selectedIndex * PAGE));
  onClick("more-rows", () => {
    moveTo((pages.selectedIndex + 1) * PAGE);
    focusRow();
  });
}

function listedRows({ table, listing }: State): readonly TableRow[] {
  return table && listing.isWrongOnly ? table.rows.filter(({ isWrong }) => isWrong) : (table?.rows ?? []);
}

function offerPages(select: HTMLSelectElement, count: number, first: number): void {
  show("pager", count > PAGE);
  select.length = Math.ceil(count / PAGE);
  for (const option of select.options) {
    const label = `${option.index * PAGE + 1}–${Math.min(count, (option.index + 1) * PAGE)}`;
    if (option.text !== label) option.text = label;
  }
  select.selectedIndex = first / PAGE;
}
