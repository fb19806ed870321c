// From a file to its pixels, by the browser's own decoder, which also turns a photo as its EXIF data says.
import { SIZE_LIMIT } from "hexadoku-validator/file";
import { isNameOfPicture } from "../../js/common/files.js";
import { element } from "../frame/dom.js";
import { PICTURE } from "../words.js";

const MEGAPIXEL = 1_000_000;
/** Decoding this many takes a quarter of a gigabyte, which a phone can still spare. */
const MOST_PIXELS = 64 * MEGAPIXEL;
/** Safari on a phone refuses a canvas of 17 megapixels, and browsers differ on longer sides. A larger picture is scaled. */
const CANVAS_PIXELS = 13 * MEGAPIXEL;
const CANVAS_SIDE = 8192;

/** An SVG file is text. */
export function isPicture({ type, name }: File): boolean {
  return type ? type.startsWith("image/") && !type.includes("svg") : isNameOfPicture(name);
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

export function pixelsOf(canvas: HTMLCanvasElement): ImageData {
  return canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
}

function drawn(image: HTMLImageElement): HTMLCanvasElement {
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(1, Math.sqrt(CANVAS_PIXELS / (width * height)), CANVAS_SIDE / Math.max(width, height));
  const canvas = element("canvas");
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
