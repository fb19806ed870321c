// Reads a grid from a picture. This entry has a wasm module of its own.
import * as rust from "#picture-glue";
import type { PictureReading } from "#picture-glue";
import { start } from "./engine.js";
import { wrongType } from "./errors.js";

export type { PictureCell, PictureReading, Refusal } from "#picture-glue";

/** A picture, as an `ImageData` holds it. */
export interface Pixels {
  /** Red, green, blue and alpha for each pixel, row by row. */
  data: Uint8ClampedArray | Uint8Array;
  width: number;
  height: number;
}

/** The module copies the picture, and this many pixels take half of the gigabyte that any device gives it. */
const MOST_PIXELS = 2 ** 27;

/**
 * Finds a grid in a picture, and reads its cells. The rules of the puzzle play no part, so a typo stays one.
 * `entries` overrules the guess of the alphabet.
 * @throws TypeError if an argument has the wrong type.
 * @throws RangeError for `data` of the wrong length, over 134 megapixels, or `entries` beyond 0 to 16 and A to P.
 */
export function readPicture(
  picture: Pixels,
  options: { entries?: readonly string[] | undefined } = {},
): PictureReading {
  if (typeof picture !== "object" || picture === null) throw wrongType("picture", "an object", picture);
  if (typeof options !== "object" || options === null) throw wrongType("options", "an object", options);
  const [{ data, width, height }, { entries }] = [picture, options];
  if (!/Uint8(Clamped)?Array/.test(Object.prototype.toString.call(data))) {
    throw wrongType("picture.data", "a Uint8ClampedArray or a Uint8Array", data);
  }
  for (const side of [width, height]) {
    if (typeof side !== "number") throw wrongType("The picture's width and height", "numbers", side);
    if (side !== side >>> 0) throw new RangeError("The picture's width and height must be whole numbers.");
  }
  if (data.length > 4 * MOST_PIXELS) throw new RangeError("The picture has more than 134 megapixels. Scale it down.");
  if (entries !== undefined && !Array.isArray(entries)) throw wrongType("options.entries", "an array", entries);
  const stated = entries && Array.from(entries as unknown[], (entry) => (typeof entry === "string" ? entry : ""));
  start();
  return rust.readPicture(picture, stated);
}
