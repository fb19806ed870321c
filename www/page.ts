import { byId } from "./dom.js";
import { workOffline } from "./offline.js";
import { advicePanel } from "./panels/advice.js";
import { editorPanel } from "./panels/editor.js";
import { gridPanel } from "./panels/grid.js";
import { messagePanel } from "./panels/message.js";
import { printPanel } from "./panels/print.js";
import { problemsPanel } from "./panels/problems.js";
import { readingPanel } from "./panels/reading.js";
import { savedPanel } from "./panels/saved.js";
import { savingPanel } from "./panels/saving.js";
import { startPanel } from "./panels/start.js";
import { termsPanel } from "./panels/terms.js";
import { toolbarPanel } from "./panels/toolbar.js";
import { showFailure, verdictPanel } from "./panels/verdict.js";
import { addressedSheet, followAddress } from "./saved/address.js";
import { Keeper } from "./saved/keeper.js";
import { GridList } from "./saved/list.js";
import { GridStorage } from "./saved/storage.js";
import { searchInBackground } from "./searcher.js";
import { Store } from "./store.js";

const PANELS = [
  verdictPanel,
  termsPanel,
  editorPanel,
  gridPanel,
  advicePanel,
  problemsPanel,
  readingPanel,
  startPanel,
  toolbarPanel,
  printPanel,
  savingPanel,
  savedPanel,
];

export function startPage(script: HTMLScriptElement): void {
  const storage = new GridStorage();
  const sheet = addressedSheet(storage);
  // The user's text shows even if the module does not start.
  byId<HTMLTextAreaElement>("text").value = sheet.draft.text;
  try {
    const store = new Store(sheet);
    // It clears the message at each change, so it must hear of one before those that have something to say.
    messagePanel(store);
    const list = new GridList(store, storage, new Keeper(store, storage));
    for (const panel of PANELS) panel(store, list);
    searchInBackground(store, script);
    followAddress(store, storage);
    if (storage.list().unreadable.length > 0)
      store.say("Something that was saved here cannot be read. It is kept in Saved grids.");
  } catch (error) {
    showFailure(error);
  }
  if (script.src) void workOffline(script.src);
}
