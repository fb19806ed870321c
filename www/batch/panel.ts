// What can be done with a batch as a whole.
import { CSV_HEADER, toCsvLine } from "../../js/common/table.js";
import { byId, onClick, setAvailable, show } from "../frame/dom.js";
import { leadingPuzzle } from "../puzzle/puzzle.js";
import type { Services } from "../services.js";
import type { Store } from "../store/store.js";
import { download } from "../transfer/files.js";

export function batchPanel(store: Store, { batches }: Services): void {
  const wrongOnly = byId<HTMLInputElement>("wrong-only");
  const paired = byId<HTMLInputElement>("paired");

  store.watch(["table", "showsTable", "listing"], (state) => {
    const { table, showsTable, listing } = state;
    if (!table || !showsTable) return;
    const { progress, hasPuzzle, isInTextarea } = table;
    show("judging", typeof progress === "number");
    // Until the first grids are in, nothing is known of how long it will take.
    if (typeof progress === "number" && progress > 0) byId<HTMLProgressElement>("progress").value = progress;
    else byId("progress").removeAttribute("value");
    [wrongOnly.checked, paired.checked] = [listing.isWrongOnly, table.isPaired];
    show("pair-offer", isInTextarea && leadingPuzzle(state) !== null);
    show("set-puzzle", !hasPuzzle);
    show("remove-puzzle", hasPuzzle);
    // Half a table would pass for the whole class.
    setAvailable("download-table", progress === "done");
    show("download-text", !isInTextarea && table.fileCount === 1);
    show("close-table", !isInTextarea);
  });

  wrongOnly.addEventListener("change", () => store.update({ listing: { isWrongOnly: wrongOnly.checked, at: 0 } }));
  paired.addEventListener("change", () => batches.setPaired(paired.checked));
  onClick("pair", () => {
    batches.setPuzzle(leadingPuzzle(store.state) ?? undefined);
    store.focus("grid");
  });
  onClick("set-puzzle", () => store.update({ dialog: "add-puzzle" }));
  onClick("remove-puzzle", () => {
    batches.setPuzzle(undefined);
    byId("set-puzzle").focus();
  });
  onClick("stop", () => {
    batches.stop();
    store.focus("table");
  });
  onClick("download-table", () => {
    const lines = [CSV_HEADER, ...(store.state.table?.rows ?? []).map(toCsvLine)];
    download("hexadoku-verdicts.csv", `${lines.join("\n")}\n`, "text/csv");
  });
  onClick("download-text", () => {
    const { name, content } = batches.file() ?? {};
    if (typeof content === "string") download(name || "hexadoku.txt", content);
  });
  onClick("close-table", () => {
    store.open({});
    byId("open").focus();
  });
}
