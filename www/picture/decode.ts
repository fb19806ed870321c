// From a file to its pixels, by the browser's own decoder, which also turns a photo as its EXIF data says.
import { SIZE_LIMIT } from "hexadoku-validator/file";
import { isNameOfPicture } from "../../js/common/files.js";
import { element } from "../frame/dom.js";
import { PICTURE } from "../words.js";
import { blankCanvas } from "./canvas.js";

const MEGAPIXEL = 1_000_000;
/** A phone's "64 megapixels" are a few more. Decoding them takes a quarter of a gigabyte, which it can still spare. */
const MOST_PIXELS = 70 * MEGAPIXEL;
/** Safari on a phone refuses a canvas of 17 megapixels, and browsers differ on longer sides. A larger picture is scaled. */
const CANVAS_PIXELS = 13 * MEGAPIXEL;
const CANVAS_SIDE = 8192;

/** An SVG file is text. */
export function isPicture({ type, name }: File): boolean {
  return type.startsWith("image/") ? !type.includes("svg") : !type.startsWith("text/") && isNameOfPicture(name);
}

/** An iPhone's own format, which may come with neither a type nor an ending. */
export async function isHeif(file: File): Promise<boolean> {
  const start = await file
    .slice(4, 12)
    .text()
    .catch(() => "");
  return /^ftyp(hei|hev|mif|msf)/.test(start);
}

/** The picture, or a sentence on why there is none. */
export async function decode(file: File, name: string, ifUndecodable?: string): Promise<HTMLCanvasElement | string> {
  const tooLarge = PICTURE.tooLarge(name, MOST_PIXELS / MEGAPIXEL, SIZE_LIMIT / 2 ** 20);
  if (file.size > SIZE_LIMIT) return tooLarge;
  const image = element("img");
  const url = URL.createObjectURL(file);
  try {
    // Loading reads only the header, so a huge picture is refused before it is decoded.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
    if (image.naturalWidth * image.naturalHeight > MOST_PIXELS) return tooLarge;
    return drawn(image);
  } catch {
    return ifUndecodable ?? PICTURE.undecodable(name);
  } finally {
    URL.revokeObjectURL(url);
  }
}

function drawn(image: HTMLImageElement): HTMLCanvasElement {
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(1, Math.sqrt(CANVAS_PIXELS / (width * height)), CANVAS_SIDE / Math.max(width, height));
  const context = blankCanvas(width * scale, height * scale);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas;
}
