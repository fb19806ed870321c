// From a file or a canvas to what it shows, by way of a worker. It changes nothing on the page.
import type { PictureReading } from "hexadoku-validator/picture";
import { visible } from "../../js/common/visible.js";
import { Background } from "../worker/background.js";
import { PICTURE } from "../words.js";
import { decode, pixelsOf } from "./decode.js";
import type { PictureJobs } from "./picture-worker.js";
import PictureWorker from "./picture-worker.js?worker";

/** What browsers call a picture from the clipboard or the camera. */
const NAMELESS = /^image\.\w+$/;

export interface Seen {
  canvas: HTMLCanvasElement;
  reading: PictureReading;
}

/** `null` if a later picture has taken its turn. */
export type Outcome = Seen | { refusal: string } | null;

export function nameOfPicture({ name }: File): string {
  return NAMELESS.test(name) ? "" : name;
}

export class PictureReader {
  private latest: Background<PictureJobs> | undefined;

  /** `ifUndecodable` is what to say of a file that turns out to be no picture. */
  async readFile(file: File, ifUndecodable?: string): Promise<Outcome> {
    // The worker loads while the picture is decoded.
    const worker = this.startWorker();
    const decoded = await decode(file, visible(nameOfPicture(file)) || PICTURE.nameless, ifUndecodable);
    return this.finish(worker, typeof decoded === "string" ? { refusal: decoded } : await ask(worker, decoded));
  }

  async readCanvas(canvas: HTMLCanvasElement, entries: readonly string[] | undefined): Promise<Outcome> {
    const worker = this.startWorker();
    return this.finish(worker, await ask(worker, canvas, entries));
  }

  private startWorker(): Background<PictureJobs> {
    this.latest?.stop();
    return (this.latest = new Background(PictureWorker));
  }

  /** Each picture has a worker of its own, since wasm never gives memory back. */
  private finish(worker: Background<PictureJobs>, outcome: Outcome): Outcome {
    worker.stop();
    return worker === this.latest ? outcome : null;
  }
}

async function ask(
  worker: Background<PictureJobs>,
  canvas: HTMLCanvasElement,
  entries?: readonly string[],
): Promise<Outcome> {
  try {
    const { data, width, height } = pixelsOf(canvas);
    const reading = await worker.run("read", { pixels: { data, width, height }, entries }, [data.buffer]);
    return reading.size > 0 ? { canvas, reading } : { refusal: PICTURE.noGrid };
  } catch {
    return { refusal: PICTURE.noWorker };
  }
}
