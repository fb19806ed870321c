// Keeps the draft across reloads, and opens links without losing what was kept.
import { byId, onClick, setText } from "./dom.js";
import { type Draft, EMPTY_DRAFT, deserialise, isSameDraft, serialise } from "./draft.js";
import { fromFragment } from "./link.js";
import type { Store } from "./store.js";

const CURRENT = "hexadoku-validator:draft";
/** Where the kept text goes when a link's text, once edited, takes its place. */
const SHELF = "hexadoku-validator:earlier-draft";

export interface Opening {
  draft: Draft;
  /** Whether the storage holds something other than this draft. */
  displaces: boolean;
  message: string;
}

/** Merely naming `localStorage` throws where storage is blocked. */
function load(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function save(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

function loadDraft(key: string): Draft | null {
  return deserialise(load(key) ?? "");
}

export function openingDraft(): Opening {
  const kept = loadDraft(CURRENT);
  const linked = location.hash.length > 1 ? fromFragment(location.hash) : "";
  const isUnreadable = !kept && load(CURRENT) !== null;
  if (typeof linked === "string") {
    const message = linked || (isUnreadable ? "The text that was saved here cannot be read." : "");
    return { draft: kept ?? EMPTY_DRAFT, displaces: isUnreadable, message };
  }
  const displaces = isUnreadable || (!!kept?.text && !isSameDraft(kept, linked));
  const message =
    displaces && kept ? "This grid came from a link. Your earlier text is kept; see the foot of the page." : "";
  return { draft: linked, displaces, message };
}

export function keepDraft(store: Store, opening: Opening): void {
  let hasWarned = false;
  // Merely opening the page or a link writes nothing.
  let isOpening = true;
  const earlier = () => loadDraft(opening.displaces ? CURRENT : SHELF);
  const offerEarlier = () => (byId("unshelve").hidden = !earlier()?.text || earlier()?.text === store.state.draft.text);

  function keep(draft: Draft): void {
    // The address no longer describes the text, and a reload must not bring the link's text back.
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
    if (opening.displaces && save(SHELF, load(CURRENT) ?? "")) opening.displaces = false;
    const isSaved = !opening.displaces && save(CURRENT, serialise(draft));
    setText("saved", isSaved ? "Saved in this browser." : "Not saved.");
    if (!isSaved && !hasWarned)
      store.say("This text cannot be saved: the browser's storage is blocked or full. Download it to keep it.");
    hasWarned = !isSaved;
  }

  store.watch(["draft"], ({ draft }) => {
    if (!isOpening) keep(draft);
    offerEarlier();
  });
  isOpening = false;
  store.say(opening.message);

  addEventListener("hashchange", () => {
    if (location.hash.length <= 1) return;
    opening = openingDraft();
    isOpening = true;
    if (typeof fromFragment(location.hash) !== "string") store.change(opening.draft);
    isOpening = false;
    store.say(opening.message);
  });
  onClick("unshelve", () => {
    const draft = earlier();
    if (!draft) return;
    // The two change places, so that neither is lost.
    opening.displaces ||= save(CURRENT, serialise(store.state.draft));
    store.change(draft);
  });
}
