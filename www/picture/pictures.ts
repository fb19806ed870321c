// Puts what was read from a picture on the page.
import type { PictureReading } from "hexadoku-validator/picture";
import { checksum } from "../saved/link.js";
import type { GridStorage } from "../saved/storage.js";
import { type Draft, EMPTY_DRAFT, PICTURE_ID } from "../store/draft.js";
import { type Picture, pictureOf } from "../store/state.js";
import type { Store } from "../store/store.js";
import { offerToJoin } from "../transfer/bring.js";
import { PICTURE } from "../words.js";
import { type Outcome, type PictureReader, type ReadOptions, type Seen, nameOfPicture } from "./reader.js";
import { hasWriting } from "./unconfirmed.js";

export class Pictures {
  /** What waits for the last question about the page's picture to be answered. */
  private whenAnswered: (() => void) | undefined;
  /** The page's picture as it was read in other alphabets, for Undo. */
  private others: Picture[] = [];

  constructor(
    private readonly store: Store,
    private readonly storage: GridStorage,
    private readonly reader: PictureReader,
  ) {
    store.watch(["draft"], () => this.followAlphabet());
    store.watch(["draft"], () => this.tellIfAnswered());
  }

  /** Starts another grid. */
  async open(file: File, ifUndecodable?: string): Promise<void> {
    const { store } = this;
    const outcome = await this.look(file, { ifUndecodable });
    if (!outcome) return;
    if ("refusal" in outcome) return store.say(outcome.refusal);
    const before = store.sheet;
    this.show(outcome, () => store.state.identity.id !== before.id && offerToJoin(store, before));
  }

  /** Leaves the grid on the page as it is. A grid that the user brings in the meantime wins. */
  async look(file: File, options: ReadOptions): Promise<Outcome> {
    const { store } = this;
    const { id } = store.state.identity;
    store.say(PICTURE.reading);
    const outcome = await this.reader.read(file, options);
    if (outcome && store.state.message?.text === PICTURE.reading) store.say("");
    return store.state.identity.id === id ? outcome : null;
  }

  /** Starts another grid, or goes back to the one that this very picture started, with its answers. */
  show(seen: Seen, whenAnswered: () => void): void {
    const { store } = this;
    const id = PICTURE_ID + checksum(JSON.stringify(seen.reading));
    const earlier = this.storage.find(id);
    const draft = { ...EMPTY_DRAFT, ...draftOf(seen.reading) };
    this.whenAnswered = undefined;
    store.show(earlier ?? { id, name: nameOfPicture(seen.file), draft, gridIndex: 0 }, {}, true);
    this.keep(seen);
    store.focus("card");
    if (earlier && earlier.draft.text !== draft.text) {
      store.say(PICTURE.openedBefore, { label: PICTURE.readAgain, accept: () => void this.readAgain(undefined) });
    }
    this.whenAnswered = whenAnswered;
    this.tellIfAnswered();
  }

  /** Reads the page's picture afresh, perhaps in another alphabet, as one step of the history. */
  async readAgain(entries: readonly string[] | undefined): Promise<void> {
    const { store } = this;
    const picture = pictureOf(store.state);
    const outcome = picture && (await this.look(picture.file, { entries }));
    if (!outcome) return;
    if ("refusal" in outcome) return store.say(outcome.refusal);
    store.change({ ...draftOf(outcome.reading), blank: undefined, puzzle: undefined });
    this.keep(outcome);
    // A reading that ends the questions may have brought an offer, which is made only once.
    if (!store.state.message?.offer) store.say(PICTURE.wasReadAgain);
  }

  /** Holds the picture beside the grid on the page, in place of the one before. */
  keep(seen: Seen): void {
    const { store } = this;
    if (!seen.straightened) return;
    const { picture: before, identity } = store.state;
    const held = before ? [before, ...this.others] : [];
    this.others = held.filter(
      ({ sheetId, reading }) => sheetId === identity.id && !isIn(reading, seen.reading.entries),
    );
    for (const { straightened, overview } of held.filter((picture) => !this.others.includes(picture)))
      for (const address of [straightened, overview]) if (address) URL.revokeObjectURL(address);
    const entries = seen.reading.cells.map(({ entry }) => entry);
    store.update({ picture: { ...seen, sheetId: identity.id, entries }, showsPhoto: hasWriting(seen.reading) });
  }

  private followAlphabet(): void {
    const { state } = this.store;
    const shown = pictureOf(state);
    const picture = this.others.find(({ reading }) => isIn(reading, state.draft.entries));
    if (!shown || !picture) return;
    this.others = [shown, ...this.others.filter((other) => other !== picture)];
    this.store.update({ picture });
  }

  private tellIfAnswered(): void {
    const { whenAnswered, store } = this;
    if (!pictureOf(store.state) || store.state.draft.unconfirmed) return;
    this.whenAnswered = undefined;
    whenAnswered?.();
  }
}

function isIn(reading: PictureReading, entries: Draft["entries"]): boolean {
  return reading.entries.join() === entries?.join();
}

/** A grid of another size goes in as bare text, so that the verdict can name its size. */
export function draftOf(reading: PictureReading): Pick<Draft, "text" | "entries" | "unconfirmed"> {
  const { size, text, entries, cells } = reading;
  if (size !== 16) return { text };
  // Beside handwriting, the review may ask about clear print too.
  const isHandFilled = hasWriting(reading);
  const unconfirmed = cells.flatMap(({ entry, doubtful }, cell) =>
    doubtful || (isHandFilled && entry) ? { cell, entry } : [],
  );
  return { text, entries, unconfirmed: unconfirmed.length > 0 ? unconfirmed : undefined };
}
