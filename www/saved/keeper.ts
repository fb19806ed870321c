// Keeps the grid on the page and its saved copy in step, whichever of them changes.
import { isEmpty, isSameDraft, newId, newSheet } from "../store/draft.js";
import type { Store } from "../store/store.js";
import { SAVED } from "../words.js";
import { type SavedGrid, unwritten } from "./forms.js";
import type { GridStorage } from "./storage.js";

/** A text as long as a row stays in the list when it goes in one step, as by an undo. A shorter one is a last scrap. */
const SHORTEST_KEPT = 16;

export class Keeper {
  /** The grid on the page, as it was last read or written. */
  private held: SavedGrid | undefined;
  private isListed = false;
  /** The grids that have been in the list. If Undo leads back to one that was deleted, it is saved again. */
  private readonly everListed = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly storage: GridStorage,
  ) {
    store.watch(["identity", "draft", "gridIndex"], () => this.followPage());
    storage.onChange(() => this.followStorage());
    addEventListener("beforeunload", (event) => {
      if (storage.unsaved.size === 0) return;
      event.preventDefault();
      // Chrome before 119 asks only if this is set.
      event.returnValue = true;
    });
    this.followStorage();
  }

  /** Takes in what another tab or the list has changed, and tries again what could not be saved. */
  followStorage(): void {
    const { store, storage, held } = this;
    if (!held) return;
    const found = storage.find(held.id);
    if (!found) {
      if (this.isListed) store.say(SAVED.deletedElsewhere);
      this.isListed = false;
    } else if (storage.unsaved.has(held.id)) {
      this.save(found);
    } else if (isSameDraft(found.draft, held.draft)) {
      // Its name may have changed.
      this.hold({ ...found, gridIndex: held.gridIndex });
      const { identity } = store.state;
      if (found.name !== identity.name) store.update({ identity: { ...identity, name: found.name } });
    } else if (found.revision > held.revision || isEmpty(held.draft)) {
      // An emptied grid has no record, so its revisions start again.
      this.takeOtherTabsEdit(found);
    } else {
      // Two tabs wrote at the same moment, each over the same revision, and the other's write stands.
      this.save({ ...held, id: newId() });
    }
    this.retryOthers();
    this.tell();
    store.update({ listVersion: store.state.listVersion + 1 });
  }

  private followPage(): void {
    const { store, storage, held } = this;
    const { identity, draft, gridIndex } = store.state;
    if (identity.id !== held?.id) {
      this.meetGrid();
    } else if (isEmpty(draft) && this.isListed && held.draft.text.trim().length >= SHORTEST_KEPT) {
      store.replace(newSheet());
    } else if (!isSameDraft(draft, held.draft)) {
      this.save({ ...held, name: isEmpty(draft) ? "" : held.name, draft, gridIndex, changed: Date.now() });
      this.retryOthers();
    } else if (gridIndex !== held.gridIndex) {
      this.held = { ...held, gridIndex };
      storage.amend(held.id, { gridIndex });
    }
    this.tell();
  }

  /** Another grid has come onto the page. */
  private meetGrid(): void {
    const { store, storage } = this;
    const { identity, draft, gridIndex } = store.state;
    const found = storage.find(identity.id);
    this.held = found ?? unwritten(store.sheet);
    this.isListed = found !== undefined;
    if (found) {
      // Undo leads back to a grid as it was left, and another tab may have changed it since.
      if (!isSameDraft(found.draft, draft)) this.takeOtherTabsEdit(found);
    } else if (this.everListed.has(identity.id)) {
      this.save(this.held);
    } else if (identity.isBrought) {
      const twin = storage.list().grids.find((grid) => isSameDraft(grid.draft, draft));
      if (twin) store.replace({ ...twin, gridIndex });
      else this.save(this.held);
    }
  }

  private takeOtherTabsEdit(grid: SavedGrid): void {
    this.hold(grid);
    this.store.history.forget(grid.id);
    this.store.replace(grid);
    this.store.say(SAVED.changedElsewhere);
  }

  private save(grid: SavedGrid): void {
    const saved = this.storage.save(grid);
    this.held = saved;
    this.isListed = this.storage.find(saved.id) !== undefined;
    if (saved.id === this.store.state.identity.id) return;
    this.store.update({ identity: { id: saved.id, name: saved.name } });
    this.store.say(SAVED.changedInBoth);
  }

  private hold(grid: SavedGrid): void {
    this.held = grid;
    this.isListed = true;
  }

  private retryOthers(): void {
    // A copy, since a grid that fails again is put back at the end of the map.
    for (const grid of Array.from(this.storage.unsaved.values())) {
      if (grid.id !== this.held?.id) this.storage.save(grid);
    }
  }

  private tell(): void {
    const { unsaved, failure } = this.storage;
    if (this.held && this.isListed) this.everListed.add(this.held.id);
    const isUnsaved = unsaved.has(this.store.state.identity.id);
    this.store.update({
      saving: isUnsaved ? "failed" : this.isListed ? "saved" : "unlisted",
      failure: unsaved.size > 0 ? failure : null,
    });
  }
}
