// The one module that touches the browser's storage of text. Each grid has a key of its own, so tabs share nothing else.
import { isEmpty, isSameDraft, newId } from "../store/draft.js";
import { type Fault, type SavedGrid, VERSION, gridFields, parse, readGrid } from "./forms.js";

const PREFIX = "hexadoku-validator:";
/** The keys of version 1, the older text first. Until they are migrated they are listed like any grid. */
const FIRST_IDS = ["earlier-draft", "draft"];
const TAB_KEY = `${PREFIX}tab`;
const CAMERA_KEY = `${PREFIX}camera`;

export type Failure = "blocked" | "full";

export interface Unreadable {
  id: string;
  fault: Fault;
  record: string;
}

export const isReadable = (item: SavedGrid | Unreadable): item is SavedGrid => !("fault" in item);

/** Merely naming `localStorage` throws where storage is blocked. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function readStored(id: string): SavedGrid | Unreadable | undefined {
  const record = attempt(() => localStorage.getItem(PREFIX + id));
  if (typeof record !== "string") return undefined;
  const grid = readGrid(id, parse(record));
  return typeof grid === "string" ? { id, fault: grid, record } : grid;
}

function removeStored(id: string): void {
  attempt(() => localStorage.removeItem(PREFIX + id));
}

export class GridStorage {
  /** Why the last write failed. */
  failure: Failure = "full";
  /** The grids that could not be written. They stay with this tab until they can. */
  readonly unsaved = new Map<string, SavedGrid>();
  /** The saved grid that this tab showed last. */
  lastShown = "";
  private hasAskedToPersist = false;

  constructor() {
    const { shown, unsaved } = parse(attempt(() => sessionStorage.getItem(TAB_KEY)) ?? "");
    if (typeof shown === "string") this.lastShown = shown;
    for (const [id, fields] of Object.entries(unsaved ?? {})) {
      const grid = readGrid(id, Object(fields));
      if (typeof grid !== "string") this.unsaved.set(id, grid);
    }
    this.migrate();
  }

  find(id: string): SavedGrid | undefined {
    const found = this.unsaved.get(id) ?? readStored(id);
    return found && isReadable(found) ? found : undefined;
  }

  /** The grids, the last changed first, and the records that cannot be read. */
  list(): { grids: SavedGrid[]; unreadable: Unreadable[] } {
    const stored = (attempt(() => Object.keys(localStorage)) ?? [])
      .flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []))
      .filter((id) => id.startsWith("grid:") || FIRST_IDS.includes(id))
      .flatMap((id) => readStored(id) ?? []);
    const saved = stored.filter(isReadable).filter(({ id }) => !this.unsaved.has(id));
    return {
      grids: [...this.unsaved.values(), ...saved].sort((a, b) => b.changed - a.changed),
      unreadable: stored.filter((item) => "fault" in item),
    };
  }

  /**
   * Writes a grid over the revision that it was made from. If anything else is in its place, both are kept, and the
   * grid that is returned has a new id. An empty grid has no record, and one that cannot be written joins `unsaved`.
   */
  save(grid: SavedGrid): SavedGrid {
    const stored = readStored(grid.id);
    const isTaken = stored && !(isReadable(stored) && stored.revision === grid.revision);
    const placed = isTaken ? { ...grid, id: newId() } : grid;
    const next = { ...placed, revision: grid.revision + 1 };
    const wasUnsaved = this.unsaved.delete(grid.id);
    if (isEmpty(grid.draft)) removeStored(placed.id);
    else if (!this.write(next)) this.unsaved.set(placed.id, placed);
    const isUnsaved = this.unsaved.has(placed.id);
    if (wasUnsaved || isUnsaved) this.rememberTab();
    return isUnsaved ? placed : next;
  }

  /** Changes what is no part of the draft, and so is no new revision. Says whether that worked. */
  amend(id: string, patch: Partial<Pick<SavedGrid, "name" | "gridIndex">>): boolean {
    const grid = this.find(id);
    if (!grid) return false;
    if (!this.unsaved.has(id)) return this.write({ ...grid, ...patch });
    this.unsaved.set(id, { ...grid, ...patch });
    this.rememberTab();
    return true;
  }

  /** Removes a grid or an unreadable record, and gives the way to put it back, which says whether it could. */
  remove(id: string): () => boolean {
    const item = this.unsaved.get(id) ?? readStored(id);
    const stored = readStored(id);
    // Beneath a grid that is not saved may lie another tab's version, which the list has not shown.
    const hidesAnother =
      item && stored && isReadable(item) && !(isReadable(stored) && stored.revision === item.revision);
    if (!hidesAnother) removeStored(id);
    if (this.unsaved.delete(id)) this.rememberTab();
    return () => {
      const freeId = readStored(id) ? newId() : id;
      if (item && !isReadable(item)) return this.writeRecord(freeId, item.record);
      if (item) this.save({ ...item, id: freeId });
      return true;
    };
  }

  rememberTab(shown = this.lastShown): void {
    this.lastShown = shown;
    const unsaved = Object.fromEntries([...this.unsaved].map(([id, grid]) => [id, gridFields(grid)]));
    // If the new state does not fit, the old must not come back in its place.
    attempt(() => sessionStorage.removeItem(TAB_KEY));
    attempt(() => sessionStorage.setItem(TAB_KEY, JSON.stringify({ version: VERSION, shown, unsaved })));
  }

  /** Notes whether this tab waits for the camera, and says whether it did before. */
  noteCamera(isOpen: boolean): boolean {
    const wasOpen = Boolean(attempt(() => sessionStorage.getItem(CAMERA_KEY)));
    attempt(() => (isOpen ? sessionStorage.setItem(CAMERA_KEY, "open") : sessionStorage.removeItem(CAMERA_KEY)));
    return wasOpen;
  }

  /** Calls back when another tab may have written. A page that was in the back-forward cache missed its events. */
  onChange(listener: () => void): void {
    addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && listener());
    addEventListener("pageshow", ({ persisted }) => persisted && listener());
  }

  /** Each old key goes only once its text is under a new one. */
  private migrate(): void {
    for (const [order, id] of FIRST_IDS.entries()) {
      const old = readStored(id);
      if (!old || !isReadable(old)) continue;
      const isCopied = this.list().grids.some(
        (grid) => !FIRST_IDS.includes(grid.id) && !this.unsaved.has(grid.id) && isSameDraft(grid.draft, old.draft),
      );
      if (isEmpty(old.draft) || isCopied || this.write({ ...old, id: newId(), changed: old.changed + order }))
        removeStored(id);
    }
  }

  private write(grid: SavedGrid): boolean {
    return this.writeRecord(grid.id, JSON.stringify(gridFields(grid)));
  }

  private writeRecord(id: string, record: string): boolean {
    try {
      localStorage.setItem(PREFIX + id, record);
    } catch (error) {
      this.failure = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
      return false;
    }
    // Firefox puts this to the user, so it waits until there is something to keep.
    if (!this.hasAskedToPersist) void attempt(() => navigator.storage.persist().catch(() => false));
    this.hasAskedToPersist = true;
    return true;
  }
}
