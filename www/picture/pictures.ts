// Puts what was read from a picture on the page.
import type { PictureReading } from "hexadoku-validator/picture";
import type { Draft } from "../store/draft.js";
import { pictureOf } from "../store/state.js";
import type { Store } from "../store/store.js";
import { offerToJoin } from "../transfer/bring.js";
import { PICTURE } from "../words.js";
import { type Outcome, type PictureReader, type Seen, nameOfPicture } from "./reader.js";
import { countUnconfirmed, nextUnconfirmed } from "./unconfirmed.js";

const SIDE = 16;

export class Pictures {
  /** What waits for the last cell of the page's picture to be confirmed. */
  private whenConfirmed: (() => void) | undefined;

  constructor(
    private readonly store: Store,
    private readonly reader: PictureReader,
  ) {
    store.watch(["draft"], (state) => {
      const { whenConfirmed } = this;
      if (!pictureOf(state) || countUnconfirmed(state) > 0) return;
      this.whenConfirmed = undefined;
      whenConfirmed?.();
    });
  }

  /** Starts another grid. */
  async open(file: File, ifUndecodable?: string): Promise<void> {
    const { store } = this;
    const outcome = await this.look(file, ifUndecodable);
    if (!outcome) return;
    if ("refusal" in outcome) return store.say(outcome.refusal);
    const before = store.sheet;
    this.show(outcome, file, () => offerToJoin(store, before));
    offerToJoin(store, before);
  }

  /** Leaves the grid on the page as it is. */
  look(file: File, ifUndecodable?: string): Promise<Outcome> {
    return this.waitFor(this.reader.readFile(file, ifUndecodable));
  }

  /** Starts another grid. `whenConfirmed` is called only if it has doubtful cells. */
  show(seen: Seen, file: File, whenConfirmed: () => void): void {
    const { store } = this;
    this.whenConfirmed = undefined;
    store.open(draftOf(seen.reading), { name: nameOfPicture(file), isBrought: true });
    this.keep(seen);
    if (countUnconfirmed(store.state) === 0) return;
    this.whenConfirmed = whenConfirmed;
    store.focus("grid");
  }

  /** Reads the page's picture in another alphabet, as one step of the history. */
  async changeAlphabet(entries: readonly string[] | undefined): Promise<void> {
    const { store } = this;
    const picture = pictureOf(store.state);
    const outcome = picture && (await this.waitFor(this.reader.readCanvas(picture.canvas, entries)));
    if (!outcome) return;
    if ("refusal" in outcome) return store.say(outcome.refusal);
    store.change({ ...draftOf(outcome.reading), blank: undefined, puzzle: undefined });
    this.keep(outcome);
    // A reading that ends the doubts may have brought an offer, which is made only once.
    if (!store.state.message?.offer) store.say(PICTURE.readAgain);
  }

  /** A grid that the user brings in the meantime wins. */
  private async waitFor(reading: Promise<Outcome>): Promise<Outcome> {
    const { store } = this;
    const { id } = store.state.identity;
    store.say(PICTURE.reading);
    const outcome = await reading;
    if (outcome && store.state.message?.text === PICTURE.reading) store.say("");
    return store.state.identity.id === id ? outcome : null;
  }

  /** Keeps the picture beside its grid, and selects the first cell that needs a look. */
  private keep({ canvas, reading: { size, cells } }: Seen): void {
    const { store } = this;
    if (size !== SIDE) return;
    const picture = { sheetId: store.state.identity.id, canvas, cells };
    store.update({ picture, selected: nextUnconfirmed(store.state, null) });
  }
}

/** A grid of another size goes in as bare text, so that the verdict can name its size. */
export function draftOf({
  size,
  text,
  entries,
  cells,
}: PictureReading): Pick<Draft, "text" | "entries" | "unconfirmed"> {
  if (size !== SIDE) return { text };
  const doubts = cells.flatMap(({ entry, doubtful }, cell) => (doubtful ? { cell, entry } : []));
  return { text, entries, unconfirmed: doubts.length > 0 ? doubts : undefined };
}
