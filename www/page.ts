import { Batches } from "./batch/batches.js";
import { byId } from "./dom.js";
import { workOffline } from "./offline.js";
import { addPuzzlePanel } from "./panels/add-puzzle.js";
import { arrangementPanel } from "./panels/arrangement.js";
import { batchPanel } from "./panels/batch.js";
import { editorPanel } from "./panels/editor.js";
import { findingsPanel } from "./panels/findings.js";
import { gridPanel } from "./panels/grid.js";
import { hintsPanel } from "./panels/hints.js";
import { inputsPanel } from "./panels/inputs.js";
import { judgePanel } from "./panels/judge.js";
import { messagePanel } from "./panels/message.js";
import { outputsPanel } from "./panels/outputs.js";
import { picturePanel } from "./panels/picture.js";
import { printPanel } from "./panels/print.js";
import { puzzlePanel } from "./panels/puzzle.js";
import { readingPanel } from "./panels/reading.js";
import { savedPanel } from "./panels/saved.js";
import { savingPanel } from "./panels/saving.js";
import { startPanel } from "./panels/start.js";
import { stepperPanel } from "./panels/stepper.js";
import { tablePanel } from "./panels/table.js";
import { undoPanel } from "./panels/undo.js";
import { showFailure, verdictPanel } from "./panels/verdict.js";
import { Pictures } from "./picture/pictures.js";
import { PictureReader } from "./picture/reader.js";
import { addressedSheet, followAddress } from "./saved/address.js";
import { Keeper } from "./saved/keeper.js";
import { GridList } from "./saved/list.js";
import { GridStorage } from "./saved/storage.js";
import { searchInBackground } from "./searcher.js";
import { Store } from "./store.js";
import { watchTaps } from "./taps.js";
import { Background } from "./worker/background.js";

const PANELS = [
  arrangementPanel,
  verdictPanel,
  stepperPanel,
  batchPanel,
  tablePanel,
  editorPanel,
  gridPanel,
  picturePanel,
  findingsPanel,
  hintsPanel,
  puzzlePanel,
  addPuzzlePanel,
  judgePanel,
  readingPanel,
  startPanel,
  undoPanel,
  inputsPanel,
  outputsPanel,
  printPanel,
  savingPanel,
  savedPanel,
];

export function startPage(script: HTMLScriptElement): void {
  const storage = new GridStorage();
  const sheet = addressedSheet(storage);
  try {
    const store = new Store(sheet);
    watchTaps();
    // It clears the message at each change, so it must hear of one before those that have something to say.
    messagePanel(store);
    const list = new GridList(store, storage, new Keeper(store, storage));
    const batches = new Batches(store, script);
    const pictures = new Pictures(store, new PictureReader(byId("picture-reader")));
    for (const panel of PANELS) panel(store, { list, batches, pictures });
    // It starts at once, because a new release may take this script out of the cache.
    searchInBackground(store, new Background(script));
    followAddress(store, storage);
    if (storage.list().unreadable.length > 0)
      store.say("Something that was saved here cannot be read. It is kept in Saved grids.");
  } catch (error) {
    // The user's text shows even if the module does not start.
    byId<HTMLTextAreaElement>("text").value = sheet.draft.text;
    showFailure(error);
  }
  if (script.src) void workOffline(script.src);
}
