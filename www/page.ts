import { byId } from "./dom.js";
import { keepDraft, openingDraft } from "./keeping.js";
import { workOffline } from "./offline.js";
import { advicePanel } from "./panels/advice.js";
import { editorPanel } from "./panels/editor.js";
import { gridPanel } from "./panels/grid.js";
import { messagePanel } from "./panels/message.js";
import { problemsPanel } from "./panels/problems.js";
import { readingPanel } from "./panels/reading.js";
import { startPanel } from "./panels/start.js";
import { toolbarPanel } from "./panels/toolbar.js";
import { showFailure, verdictPanel } from "./panels/verdict.js";
import { searchInBackground } from "./searcher.js";
import { Store } from "./store.js";

const PANELS = [
  verdictPanel,
  editorPanel,
  gridPanel,
  advicePanel,
  problemsPanel,
  readingPanel,
  startPanel,
  toolbarPanel,
  messagePanel,
];

export function startPage(script: HTMLScriptElement): void {
  const opening = openingDraft();
  // The user's text shows even if the module does not start.
  byId<HTMLTextAreaElement>("text").value = opening.draft.text;
  try {
    const store = new Store(opening.draft);
    for (const panel of PANELS) panel(store);
    searchInBackground(store, script);
    keepDraft(store, opening);
  } catch (error) {
    showFailure(error);
  }
  if (script.src) void workOffline(script.src);
}
