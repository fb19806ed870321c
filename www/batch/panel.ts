// What can be done with a batch as a whole.
import { CSV_HEADER, toCsvLine } from "../../js/common/table.js";
import { byId, onClick, setAvailable, show } from "../frame/dom.js";
import { leadingPuzzle } from "../puzzle/puzzle.js";
import type { Services } from "../services.js";
import type { Store } from "../store/store.js";
import { download, downloadText } from "../transfer/files.js";
import { TABLE } from "../words.js";

export function batchPanel(store: Store, { batches }: Services): void {
  const wrongOnly = byId<HTMLInputElement>("wrong-only");
  const paired = byId<HTMLInputElement>("paired");
  const taskOnly = byId<HTMLInputElement>("all-task-only");

  store.watch(["table", "showsTable", "listing"], (state) => {
    const { table, showsTable, listing } = state;
    if (!table || !showsTable) return;
    const { progress, settings, isInTextarea } = table;
    const hasPuzzle = settings.puzzle !== undefined && !settings.isPaired;
    show("judging", typeof progress === "number");
    // Until the first grids are in, nothing is known of how long it will take.
    if (typeof progress === "number" && progress > 0) byId<HTMLProgressElement>("progress").value = progress;
    else byId("progress").removeAttribute("value");
    [wrongOnly.checked, paired.checked] = [listing.isWrongOnly, settings.isPaired];
    taskOnly.checked = settings.format === "task";
    show("pair-offer", isInTextarea && leadingPuzzle(state.draft) !== null);
    show("set-puzzle", !hasPuzzle);
    show("remove-puzzle", hasPuzzle);
    // Half a table would pass for the whole class.
    setAvailable("download-table", progress === "done");
    show("download-text", !isInTextarea && table.fileCount === 1);
    show("close-table", !isInTextarea);
  });

  wrongOnly.addEventListener("change", () => store.update({ listing: { isWrongOnly: wrongOnly.checked, at: 0 } }));
  paired.addEventListener("change", () => batches.change({ isPaired: paired.checked }));
  taskOnly.addEventListener("change", () => batches.change({ format: taskOnly.checked ? "task" : "auto" }));
  onClick("pair", () => {
    batches.setPuzzle(leadingPuzzle(store.state.draft) ?? undefined);
    store.focus("card");
  });
  onClick("set-puzzle", () => store.update({ dialog: "add-puzzle" }));
  onClick("remove-puzzle", () => {
    batches.setPuzzle(undefined);
    store.say(TABLE.puzzleRemoved);
    byId("set-puzzle").focus();
  });
  onClick("stop", () => {
    batches.stop();
    store.focus("table");
  });
  onClick("download-table", () => {
    const lines = [CSV_HEADER, ...(store.state.table?.rows ?? []).map(toCsvLine)];
    // Without the byte order mark, Excel takes it for the system's old encoding.
    download("hexadoku-verdicts.csv", `\ufeff${lines.join("\n")}\n`, "text/csv");
  });
  onClick("download-text", () => {
    const { name = "", content, lineEnd } = batches.file() ?? {};
    if (typeof content === "string") downloadText(name, content, lineEnd);
  });
  onClick("close-table", () => {
    batches.close();
    store.focus("start");
  });
}
