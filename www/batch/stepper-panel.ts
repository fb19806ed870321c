// On a grid of a batch: the way back to the table, and on to other grids.
import { byId, onClick, setAvailable, setText, show } from "../frame/dom.js";
import type { Services } from "../services.js";
import type { Store } from "../store/store.js";
import { placeOf } from "../verdict/verdict.js";
import { TABLE } from "../words.js";
import { countWrong, neighbour } from "./table.js";

const WAYS = ["previous", "next", "next-wrong"] as const;

export function stepperPanel(store: Store, { batches }: Services): void {
  store.watch(["table", "showsTable", "batch"], (state) => {
    const { table, showsTable, batch } = state;
    show("return-to-table", table === null && batch !== null);
    show("stepper", table !== null && !showsTable);
    if (!table) return;
    setText("step", placeOf(state));
    setText("next-wrong", TABLE.nextWrong(countWrong(table)));
    for (const way of WAYS) setAvailable(way, neighbour(table, way) !== undefined);
  });
  store.watch(["focus"], ({ focus }) => focus?.on === "stepper" && byId("back-to-table").focus());
  for (const way of WAYS) {
    onClick(way, () => {
      const row = store.state.table && neighbour(store.state.table, way);
      if (row) batches.open(row);
    });
  }
  for (const id of ["back-to-table", "return-to-table"]) {
    onClick(id, () => {
      batches.showTable();
      store.focus("table");
    });
  }
}
