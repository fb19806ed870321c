// From a file to what it shows, by way of a worker. It changes nothing on the page, and keeps no canvas.
import type { PictureReading } from "hexadoku-validator/picture";
import { visible } from "../../js/common/visible.js";
import { PICTURE } from "../words.js";
import { Background } from "../worker/background.js";
import { canReadCanvas, release } from "./canvas.js";
import { overview, straighten } from "./crops.js";
import { decode, isHeif } from "./decode.js";
import type { PictureJobs } from "./picture-worker.js";
import PictureWorker from "./picture-worker.js?worker";

const SIDE = 16;
/** What browsers call a picture from the clipboard or the camera: `image.png`, or a long number. */
const NAMELESS = /^(image|\d{10,})\.\w+$/;

export interface Seen {
  file: File;
  reading: PictureReading;
  /** The address of the straightened grid, if it is a 16x16. */
  straightened?: string;
  /** The address of the whole picture with that grid framed, if it has several. */
  overview?: string;
}

/** `null` if a later picture has taken its turn. */
export type Outcome = Seen | { refusal: string } | null;

export interface ReadOptions {
  entries?: readonly string[] | undefined;
  /** What to say of a file that turns out to be no picture. */
  ifUndecodable?: string | undefined;
}

export function nameOfPicture({ name }: File): string {
  return NAMELESS.test(name) ? "" : name;
}

export class PictureReader {
  private latest: Background<PictureJobs> | undefined;

  async read(file: File, { entries, ifUndecodable }: ReadOptions): Promise<Outcome> {
    if (!canReadCanvas()) return { refusal: PICTURE.canvasBlocked };
    this.latest?.stop();
    // Each picture has a worker of its own, since wasm never gives memory back. It loads while the picture is decoded.
    const worker = (this.latest = new Background(PictureWorker));
    const name = visible(nameOfPicture(file)) || PICTURE.nameless;
    const canvas = await decode(file, name, (await isHeif(file)) ? undefined : ifUndecodable);
    const outcome = typeof canvas === "string" ? { refusal: canvas } : await ask(worker, file, canvas, entries);
    worker.stop();
    return worker === this.latest ? outcome : null;
  }
}

async function ask(
  worker: Background<PictureJobs>,
  file: File,
  canvas: HTMLCanvasElement,
  entries: readonly string[] | undefined,
): Promise<Outcome> {
  try {
    const { data, width, height } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    const reading = await worker.run("read", { pixels: { data, width, height }, entries }, [data.buffer]);
    if (reading.refusal) return { refusal: PICTURE.refusal[reading.refusal] };
    if (reading.size !== SIDE) return { file, reading };
    const seen = { file, reading, straightened: await straighten(canvas, reading) };
    return reading.otherGrids.length > 0 ? { ...seen, overview: await overview(canvas, reading) } : seen;
  } catch {
    return { refusal: PICTURE.noWorker };
  } finally {
    release(canvas);
  }
}
