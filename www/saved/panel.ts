// The dialog that lists the saved grids.
import { visible } from "../../js/common/visible.js";
import { followDialog } from "../frame/dialog.js";
import { button, byId, element, onClick, setAvailable, setText } from "../frame/dom.js";
import type { Services } from "../services.js";
import type { Store } from "../store/store.js";
import { download, downloadBackup, onPick, readText } from "../transfer/files.js";
import type { GridRow, Row } from "./list.js";
import { LONGEST_NAME, formatTime } from "./naming.js";

const WORDS = {
  long: "Long text",
  valid: "VALID",
  invalid: "INVALID",
  unreadable: "INVALID",
  incomplete: "INCOMPLETE",
  "dead-end": "DEAD END",
};
const FAULTS = { damaged: "A damaged record", later: "A grid from a later version of this page" };

const nameOf = (row: Row) => ("fault" in row ? FAULTS[row.fault] : visible(row.name));
const span = (className: string, ...children: (Node | string)[]) =>
  Object.assign(element("span", ...children), { className });

export function savedPanel(store: Store, { list }: Services): void {
  followDialog(store, "list");
  const items = byId("list-rows");
  const tell = (text: string) => setText("list-status", text);

  function action(label: string, row: Row, act: (event: MouseEvent) => void): HTMLElement {
    const created = button(label, act);
    created.setAttribute("aria-label", `${label} ${nameOf(row)}`);
    return created;
  }

  function opener(row: GridRow): HTMLElement {
    const isShown = row.id === store.state.identity.id;
    const facts = [
      row.gridCount > 1 && `grid ${row.gridIndex + 1} of ${row.gridCount}`,
      formatTime(row.changed),
      isShown && "open now",
    ].filter(Boolean);
    const open = () => {
      store.update({ dialog: null });
      list.open(row);
    };
    const created = button("", open, "about");
    created.setAttribute("aria-current", String(isShown));
    const flag = row.isUnsaved ? [" · ", span("invalid", "Not saved")] : [];
    const verdict =
      row.unconfirmedCount > 0
        ? span("unconfirmed", `${WORDS[row.status]}, ${row.unconfirmedCount} unconfirmed`)
        : span(row.status, WORDS[row.status]);
    const details = span("facts", verdict, ` · ${facts.join(" · ")}`, ...flag);
    created.append(span("name", nameOf(row)), " ", details);
    return created;
  }

  function startRenaming(row: GridRow, item: HTMLElement): void {
    const field = Object.assign(element("input"), { value: row.name, maxLength: LONGEST_NAME });
    field.setAttribute("aria-label", "Name");
    const form = element("form", field, element("button", "Save"), button("Cancel", draw));
    form.onsubmit = (event) => {
      event.preventDefault();
      tell(list.rename(row, field.value) ? "" : "The new name could not be saved.");
      draw();
    };
    form.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      // Or the whole dialog would close.
      event.preventDefault();
      draw();
    };
    item.replaceChildren(form);
    field.focus();
    field.select();
  }

  function item(row: Row): HTMLElement {
    const created = element("li");
    const about = (facts: string) => span("about", span("name", nameOf(row)), " ", span("facts", facts));
    const remove = action("Delete", row, () => {
      list.delete(row);
      tell(`Deleted: ${nameOf(row)}.`);
    });
    if (row.isDeleted) {
      const restore = () => tell(list.restore(row) ? `Restored: ${nameOf(row)}.` : "There is no room to restore it.");
      created.className = "deleted";
      created.append(about("Deleted"), action("Restore", row, restore));
    } else if ("fault" in row) {
      const rescue = action("Download", row, () => download("hexadoku-record.txt", row.record));
      created.append(about("It cannot be read here, and is kept as it is."), rescue, remove);
    } else {
      const rename = action("Rename", row, () => startRenaming(row, created));
      created.append(opener(row), rename, remove);
    }
    return created;
  }

  /** The focus stays in its row, though the row is made anew. */
  function draw(): void {
    const focused = [...items.children].findIndex((row) => row.contains(document.activeElement));
    const rows = list.rows();
    items.replaceChildren(...rows.map(item));
    byId("list-empty").hidden = rows.length > 0;
    setAvailable(
      "download-all",
      rows.some(({ isDeleted }) => !isDeleted),
    );
    if (focused >= 0) (items.children[focused]?.querySelector("button") ?? byId("close-list")).focus();
  }

  // Another tab's keystroke must not take away a name that is being typed.
  store.watch(
    ["listVersion"],
    ({ dialog }) => dialog === "list" && !document.activeElement?.closest("#list form") && draw(),
  );
  onClick("show-list", () => {
    tell("");
    draw();
    store.update({ dialog: "list" });
  });
  onClick("download-all", () => downloadBackup(list.backup()));
  const picker = byId<HTMLInputElement>("backup");
  onClick("load-all", () => picker.click());
  onPick(picker, async ([file]) => {
    const read = await readText(file);
    tell("text" in read ? list.load(read.text) : read.refusal);
  });
}
