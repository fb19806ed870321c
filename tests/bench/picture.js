// Reading and reviewing a photo, beside one plain pass over its pixels.
import { reviewPaper } from "../../dist/package/esm/index.js";
import { readPicture } from "../../dist/package/esm/picture.js";
import { drawGrid, photograph, pixelsOf } from "./drawing.js";
import { seeded, validCells } from "./grids.js";
import { median, printTable, time } from "./table.js";

const RUNS = 9;
const PHONE_PHOTO = { width: 4000, height: 3000, degrees: 4, lean: 0.1 };

/** @param {import("./drawing.js").Pixels} pixels */
function read(pixels) {
  const { size, cells, entries } = readPicture(pixels);
  if (size !== 16) throw new Error("The grid was not found.");
  return reviewPaper(cells, { entries });
}

/** @param {import("./drawing.js").Pixels} pixels */
function turnGrey({ data }) {
  const grey = new Uint8Array(data.length / 4);
  for (let at = 0; at < grey.length; at++) grey[at] = (data[4 * at] + data[4 * at + 1] + data[4 * at + 2]) / 3;
  return grey;
}

export function picture() {
  const pixels = pixelsOf(photograph(drawGrid(validCells(seeded(16)), { side: 120 }), PHONE_PHOTO));
  const [ours, baseline] = [read, turnGrey].map((work) =>
    median(Array.from({ length: RUNS }, () => time(() => work(pixels)))),
  );
  printTable("A photo of 12 megapixels", [
    ["ms", "÷ turning it grey in JavaScript"],
    [ours, ours / baseline],
  ]);
}
