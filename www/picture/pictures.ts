// Has the worker read a picture, and puts what it saw on the page.
import type { PictureReading } from "hexadoku-validator/picture";
import { visible } from "../../common/visible.js";
import { offerToJoin } from "../bring.js";
import type { Draft, Sheet } from "../draft.js";
import { pictureOf } from "../state.js";
import type { Store } from "../store.js";
import { nextUnconfirmed, unconfirmedCells } from "../unconfirmed.js";
import { Background } from "../worker/background.js";
import { UNDECODABLE, decode, pixelsOf } from "./decode.js";
import type { PictureJobs } from "./worker.js";

export const READING = "Reading the picture…";
const NO_GRID = "No whole grid was found in the picture. All four corners must show, in focus.";
const NO_WORKER = "The picture was not read, as its reader did not load. Reload the page and try again.";
/** What browsers call a picture from the clipboard or the camera. */
const NAMELESS = /^image\.\w+$/;
const SIDE = 16;

type Seen = { canvas: HTMLCanvasElement; reading: PictureReading };
type Refused = { refusal: string; isUndecodable?: boolean };
/** `null` if a later picture has taken its turn. */
type Outcome = Seen | Refused | null;

export class Pictures {
  private background: Background<PictureJobs> | undefined;
  /** The grid that was on the page before the picture, which may be its puzzle or its answer. */
  private before: Sheet | undefined;

  constructor(
    private readonly store: Store,
    private readonly script: HTMLScriptElement,
  ) {
    // A doubtful picture is offered as a puzzle only once its last cell is confirmed.
    store.watch(["draft"], (state) => {
      const { before } = this;
      if (!before || !pictureOf(state) || unconfirmedCells(state).length > 0) return;
      this.before = undefined;
      offerToJoin(store, before);
    });
  }

  /** Starts another grid. `otherwise` is what to say if the file turns out to be no picture. */
  async open(file: File, otherwise?: string): Promise<void> {
    const { store } = this;
    store.say(READING);
    const outcome = await this.readFile(file);
    if (!outcome) return;
    if ("refusal" in outcome) return store.say((outcome.isUndecodable && otherwise) || outcome.refusal);
    const before = store.sheet;
    store.open(draftOf(outcome.reading), { name: NAMELESS.test(file.name) ? "" : file.name, isBrought: true });
    this.showBeside(outcome);
    if (store.state.selected) store.focus("grid");
    this.before = store.state.draft.unconfirmed && before;
    offerToJoin(store, before);
  }

  /** Reads the page's picture in another alphabet, as one step of the history. */
  async readAgain(entries: readonly string[] | undefined): Promise<void> {
    const { store } = this;
    const picture = pictureOf(store.state);
    if (!picture) return;
    store.say(READING);
    const outcome = await this.read(() => picture.canvas, entries);
    if (!outcome) return;
    store.say("refusal" in outcome ? outcome.refusal : "");
    if ("refusal" in outcome || pictureOf(store.state) !== picture) return;
    const { text, puzzle } = store.state.draft;
    const read = draftOf(outcome.reading);
    // Givens that were locked as they were read are read again too.
    store.change({ ...read, blank: undefined, puzzle: puzzle === text ? read.text : puzzle });
    this.showBeside(outcome);
    store.say("The picture was read again. Undo brings back the grid before.");
  }

  /** Changes nothing on the page. */
  readFile(file: File): Promise<Outcome> {
    return this.read(async () => {
      const decoded = await decode(file);
      if (typeof decoded !== "string") return decoded;
      const name = NAMELESS.test(file.name) ? "The picture" : visible(file.name);
      return { refusal: `${name} ${decoded}`, isUndecodable: decoded === UNDECODABLE };
    });
  }

  private async read(
    getCanvas: () => HTMLCanvasElement | Promise<HTMLCanvasElement | Refused>,
    entries?: readonly string[],
  ): Promise<Outcome> {
    this.background?.stop();
    // It loads while the picture is decoded. It is stopped after each, since wasm never gives memory back.
    const background = (this.background = new Background<PictureJobs>(this.script));
    let outcome: Outcome;
    try {
      const canvas = await getCanvas();
      if ("refusal" in canvas) outcome = canvas;
      else {
        const { data, width, height } = pixelsOf(canvas);
        const reading = await background.run("read", { pixels: { data, width, height }, entries }, [data.buffer]);
        outcome = reading.size > 0 ? { canvas, reading } : { refusal: NO_GRID };
      }
    } catch {
      outcome = { refusal: NO_WORKER };
    }
    background.stop();
    return this.background === background ? outcome : null;
  }

  private showBeside({ canvas, reading: { size, cells } }: Seen): void {
    const { store } = this;
    store.say("");
    if (size !== SIDE) return;
    const picture = { sheetId: store.state.identity.id, canvas, cells };
    store.update({ picture, selected: nextUnconfirmed(store.state, null) ?? null });
  }
}

/** A grid of another size goes in as bare text, so that the verdict can name its size. */
function draftOf({ size, text, entries, cells }: PictureReading): Pick<Draft, "text" | "entries" | "unconfirmed"> {
  if (size !== SIDE) return { text };
  const doubts = cells.flatMap(({ entry, doubtful }, cell) => (doubtful ? { cell, entry } : []));
  return { text, entries, unconfirmed: doubts.length > 0 ? doubts : undefined };
}
