// The dialog that lists the saved grids.
import { visible } from "../../js/common/visible.js";
import { followDialog } from "../frame/dialog.js";
import { button, byId, element, onClick, setAvailable, setText } from "../frame/dom.js";
import { thumbnail } from "../frame/miniature.js";
import type { Services } from "../services.js";
import type { Store } from "../store/store.js";
import { download, downloadBackup, onPick, readText } from "../transfer/files.js";
import { SAVED, VERDICT, formatTime } from "../words.js";
import type { GridRow, Row } from "./list.js";
import { LONGEST_NAME } from "./naming.js";

const nameOf = (row: Row) => ("fault" in row ? SAVED.record[row.fault] : visible(row.name));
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
    const { status, cells, gridCount } = row.report;
    const left = cells.filter(({ entry }) => entry === null).length;
    const facts = [
      left > 0 && status !== "unreadable" && SAVED.left(left),
      gridCount > 1 && SAVED.gridOfText(row.gridIndex + 1, gridCount),
      formatTime(row.changed),
      isShown && SAVED.isOpen,
    ].filter(Boolean);
    const open = () => {
      store.update({ dialog: null });
      list.open(row);
    };
    const created = button("", open, "about");
    created.setAttribute("aria-current", String(isShown));
    const flag = row.isUnsaved ? [" · ", span("invalid", SAVED.isUnsaved)] : [];
    const details = span("facts", span(row.status, VERDICT[row.status]), ` · ${facts.join(" · ")}`, ...flag);
    created.append(thumbnail(row.report), element("span", span("name", nameOf(row)), " ", details));
    return created;
  }

  function startRenaming(row: GridRow, item: HTMLElement): void {
    const field = Object.assign(element("input"), { value: row.name, maxLength: LONGEST_NAME });
    field.setAttribute("aria-label", SAVED.name);
    const form = element("form", field, element("button", SAVED.save), button(SAVED.cancel, draw));
    form.onsubmit = (event) => {
      event.preventDefault();
      tell(list.rename(row, field.value) ? "" : SAVED.notRenamed);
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
    const remove = action(SAVED.delete, row, () => {
      list.delete(row);
      tell(SAVED.deleted(nameOf(row)));
    });
    if (row.isDeleted) {
      const restore = () => tell(list.restore(row) ? SAVED.restored(nameOf(row)) : SAVED.notRestored);
      created.className = "deleted";
      created.append(about(SAVED.isDeleted), action(SAVED.restore, row, restore));
    } else if ("fault" in row) {
      const rescue = action(SAVED.download, row, () => download("hexadoku-record.txt", row.record));
      created.append(about(SAVED.keptAsItIs), rescue, remove);
    } else {
      const rename = action(SAVED.rename, row, () => startRenaming(row, created));
      created.append(opener(row), span("tools", rename, remove));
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
