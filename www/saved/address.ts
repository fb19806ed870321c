// Ties each entry of the tab's history to a grid, so that Reload, Back and Forward find it, and opens links.
import { type Sheet, newSheet } from "../store/draft.js";
import type { Store } from "../store/store.js";
import { TRANSFER } from "../words.js";
import { VERSION, contentFields, readContent } from "./forms.js";
import { fromFragment } from "./link.js";
import type { GridStorage } from "./storage.js";

const isNewLink = () => location.hash.length > 1 && !history.state;

/** The grid that this entry of the history stands for. A link's grid comes later, since inflating it takes a turn. */
export function addressedSheet(storage: GridStorage): Sheet {
  if (isNewLink()) return newSheet();
  const fields = Object(history.state);
  const { id = storage.lastShown, name = "" } = fields;
  const content = readContent(fields);
  const unlisted = typeof content === "string" ? undefined : { id, name, ...content };
  const listed = storage.find(id);
  // Another tab may show another grid of the same text.
  if (listed && Number.isSafeInteger(fields.gridIndex)) return { ...listed, gridIndex: fields.gridIndex };
  return listed ?? unlisted ?? storage.list().grids[0] ?? newSheet();
}

/** Puts a link into the address bar, and gives all of it. */
export function showLink(fragment: string): string {
  history.replaceState(history.state, "", fragment);
  return location.href;
}

export function followAddress(store: Store, storage: GridStorage): void {
  let isArriving = false;
  /** Whether this entry was added as a row was opened, so that Back leads to the table. */
  let isRowEntry = Object(history.state).isRow === true;

  /** An entry holds the id of a grid in the list, and the whole of any other. */
  function remember(keepsLink: boolean): void {
    const { sheet } = store;
    const isListed = store.state.saving !== "unlisted";
    if (isListed && storage.lastShown !== sheet.id) storage.rememberTab(sheet.id);
    const entry = isListed
      ? { version: VERSION, id: sheet.id, gridIndex: sheet.gridIndex }
      : { ...contentFields(sheet), id: sheet.id, name: sheet.name };
    if (isRowEntry) Object.assign(entry, { isRow: true });
    // Safari throws after 100 calls in a short while, so a keystroke must not make one.
    if ((keepsLink || !location.hash) && JSON.stringify(entry) === JSON.stringify(history.state)) return;
    try {
      history.replaceState(entry, "", keepsLink ? location.href : location.href.split("#")[0]);
    } catch {
      // A reload then finds the grid that the entry held before.
    }
  }

  function arrive(sheet: Sheet, badLink: string | null = null): void {
    isArriving = true;
    store.show(sheet);
    store.update({ badLink });
    isArriving = false;
    if (!badLink) remember(true);
  }

  async function openLink(): Promise<void> {
    const { hash } = location;
    const content = await fromFragment(hash);
    if (location.hash !== hash) return;
    if (typeof content === "string") arrive(newSheet(), TRANSFER.badLink[content]);
    else arrive(newSheet(content.draft, content.gridIndex));
  }

  // After any change a link in the address bar no longer describes the page.
  isArriving = true;
  store.watch(["identity", "draft", "gridIndex", "saving"], () => isArriving || remember(false));
  isArriving = false;
  let wasOnTable = false;
  store.watch(["showsTable"], ({ showsTable, table }) => {
    if (wasOnTable && !showsTable && table && !isRowEntry && !isArriving) {
      history.pushState({ ...history.state, isRow: true }, "");
      isRowEntry = true;
    }
    wasOnTable = showsTable;
  });
  // This fires for a new fragment too.
  addEventListener("popstate", () => {
    const wasRowEntry = isRowEntry;
    isRowEntry = Object(history.state).isRow === true;
    if (isNewLink()) return void openLink();
    if (!wasRowEntry || !store.state.table) arrive(addressedSheet(storage));
    if (wasRowEntry === isRowEntry || !store.state.table) return;
    store.update({ showsTable: wasRowEntry || store.state.table.current < 0 });
    remember(false);
  });
  if (isNewLink()) void openLink();
  else remember(true);
}
