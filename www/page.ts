import { Batches } from "./batch/batches.js";
import { batchPanel } from "./batch/panel.js";
import { stepperPanel } from "./batch/stepper-panel.js";
import { tablePanel } from "./batch/table-panel.js";
import { cardPanel } from "./card/panel.js";
import { editorPanel } from "./editor/panel.js";
import { undoPanel } from "./editor/undo-panel.js";
import { arrangementPanel } from "./frame/arrangement-panel.js";
import { byId } from "./frame/dom.js";
import { menuPanel } from "./frame/menu-panel.js";
import { startModule } from "./frame/module.js";
import { watchTaps } from "./frame/taps.js";
import { gridPanel } from "./grid/panel.js";
import { solvePanel } from "./hints/solve-panel.js";
import { workOffline } from "./offline/offline.js";
import { photoPanel } from "./picture/photo-panel.js";
import { Pictures } from "./picture/pictures.js";
import { questionsPanel } from "./picture/questions-panel.js";
import { PictureReader } from "./picture/reader.js";
import { reviewInBackground } from "./picture/reviewer.js";
import { storePhotos } from "./picture/stored-photos.js";
import { printPanel } from "./print/panel.js";
import { addPuzzlePanel } from "./puzzle/add-panel.js";
import { markingPanel } from "./puzzle/marking-panel.js";
import { readingPanel } from "./reading/panel.js";
import { addressedSheet, followAddress } from "./saved/address.js";
import { Keeper } from "./saved/keeper.js";
import { GridList } from "./saved/list.js";
import { savedPanel } from "./saved/panel.js";
import { savingPanel } from "./saved/saving-panel.js";
import { GridStorage } from "./saved/storage.js";
import { searchInBackground } from "./search/searcher.js";
import { startPanel } from "./start/panel.js";
import { Store } from "./store/store.js";
import { bring } from "./transfer/bring.js";
import { inputsPanel } from "./transfer/inputs-panel.js";
import { outputsPanel } from "./transfer/outputs-panel.js";
import { judgePanel } from "./verdict/judge-panel.js";
import { messagePanel } from "./verdict/message-panel.js";
import { showFailure, showLoading, verdictPanel } from "./verdict/panel.js";
import { startJobRunner } from "./worker/jobs.js";
import { SAVED } from "./words.js";

const PANELS = [
  arrangementPanel,
  menuPanel,
  verdictPanel,
  stepperPanel,
  batchPanel,
  tablePanel,
  editorPanel,
  gridPanel,
  cardPanel,
  questionsPanel,
  photoPanel,
  solvePanel,
  markingPanel,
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

export async function startPage(): Promise<void> {
  showLoading();
  const starting = startModule();
  // Stored grids are read by the module's rules, but the user's text shows even if it does not start.
  await Promise.allSettled([starting]);
  const storage = new GridStorage();
  const sheet = addressedSheet(storage);
  const textarea = byId<HTMLTextAreaElement>("text");
  const typedWhileLoading = textarea.value;
  try {
    const module = await starting;
    const store = new Store(sheet);
    watchTaps();
    // It clears the message at each change, so it must hear of one before those that have something to say.
    messagePanel(store);
    const list = new GridList(store, storage, new Keeper(store, storage));
    // It starts at once, because a new release may take its script out of the cache.
    const background = startJobRunner(module);
    const batches = new Batches(store, module, background);
    const pictures = new Pictures(store, storage, new PictureReader());
    for (const panel of PANELS) panel(store, { list, batches, pictures, storage });
    searchInBackground(store, background);
    reviewInBackground(store, pictures, background);
    storePhotos(store, storage);
    followAddress(store, storage);
    if (typedWhileLoading.trim()) bring(store, typedWhileLoading);
    if (storage.list().unreadable.length > 0) store.say(SAVED.someUnreadable);
  } catch (error) {
    textarea.value = typedWhileLoading || sheet.draft.text;
    showFailure(error);
  }
  if (import.meta.env.MODE === "site") void workOffline();
}
