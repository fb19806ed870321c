// The grid, and the pad of entries that a touch screen shows below it.
import { type Position, check } from "hexadoku-validator";
import { indexOf, positionOf } from "../../common/position.js";
import { GridView } from "hexadoku-validator/view";
import { button, byId } from "../dom.js";
import { problemsOf } from "../problems.js";
import type { Store } from "../store.js";

let view: GridView | undefined;

/** After a tap it only scrolls, since the focus would bring up the keyboard. */
export function focusGrid(event: MouseEvent): void {
  if ((event as PointerEvent).pointerType === "touch") byId("grid").scrollIntoView({ block: "nearest" });
  else view?.focus();
}

export function gridPanel(store: Store): void {
  const grid = (view = new GridView(byId("grid"), {
    onSelect: (selected) => store.update({ selected }),
    onEdit: (at, entry) => store.setCell(at, entry, `cell ${at.row} ${at.column}`) || draw(),
  }));

  function draw(): void {
    const { report, chosen, advice } = store.state;
    const culprits = advice?.repair?.outcome === "unique" ? advice.repair.changes : [];
    const isChosen = ({ row, column }: Position) =>
      chosen?.cells.some((cell) => cell.row === row && cell.column === column) ?? true;
    const problems = chosen ? [chosen] : problemsOf(store.state);
    grid.render(report ?? check(""), { problems, culprits: culprits.filter(isChosen) });
    byId("legend").style.visibility = problems.some(({ cells, units }) => cells.length + units.length > 0)
      ? ""
      : "hidden";
  }

  store.watch(["report", "advice", "chosen"], draw);
  store.watch(["selected"], ({ selected }) => grid.select(selected));
  padPanel(store);
}

function padPanel(store: Store): void {
  function move(by: number): void {
    const from = store.state.selected ?? { row: 1, column: 1 };
    const cell = Math.max(0, Math.min(255, indexOf(from) + by));
    store.update({ selected: positionOf(cell) });
  }

  function key(entry: string | null): HTMLElement {
    const press = () => {
      if (!store.state.selected) return store.say("Tap a cell first.");
      if (store.setCell(store.state.selected, entry)) move(1);
    };
    return button(entry ?? "Gap", press, entry === null || entry.length > 3 ? "long" : "");
  }

  let shown = "";
  store.watch(["report"], ({ report }) => {
    const entries = report?.entries ?? [];
    byId("pad").hidden = entries.length === 0;
    if (entries.join() === shown) return;
    shown = entries.join();
    const back = button("Back", () => move(-1), "long");
    byId("pad").replaceChildren(...entries.slice(0, 8).map(key), back, ...entries.slice(8).map(key), key(null));
  });
}
