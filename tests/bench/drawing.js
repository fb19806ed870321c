// Pictures of grids, for the benchmark and the tests, in fonts that the trainer never sees.
import { fileURLToPath } from "node:url";
import { GlobalFonts, createCanvas, loadImage } from "@napi-rs/canvas";

export const FONTS = ["lato", "pt-serif", "inconsolata", "work-sans", "bitter"].flatMap((family) =>
  ["400", "700"].map((weight) => {
    const name = `${family}-latin-${weight}-normal`;
    const path = fileURLToPath(import.meta.resolve(`@fontsource/${family}/files/${name}.woff2`));
    if (!GlobalFonts.registerFromPath(path, name)) {
      throw new Error(`The font ${name} did not load.`);
    }
    return name;
  }),
);

/**
 * @typedef {object} Style
 * @property {string} [font]
 * @property {number} [side] of a cell, in pixels
 * @property {string} [paper]
 * @property {string} [ink]
 * @property {string} [thinInk] of the lines within a box
 * @property {string} [shade] of every other box
 * @property {boolean} [hasLabels] for the rows and the columns
 * @property {(cell: number) => string[]} [pencilMarks] of an empty cell, in rows of four; "" leaves a place free
 * @property {(cell: number) => { ink?: string, height?: number }} [penOf] for entries unlike the rest; `height` is in cells
 * @property {number[]} [blotted] cells whose entries are half hidden
 */

/** The paper around the grid, in cells. */
export const MARGIN = 2;

/** A square grid, with "" in its empty cells. @param {string[]} cells @param {Style} [style] @returns {Canvas} */
export function drawGrid(cells, style = {}) {
  const { font = FONTS[0], side = 40, paper = "#fff", ink = "#111", thinInk = ink, shade = paper } = style;
  const size = Math.sqrt(cells.length);
  const boxWidth = Math.ceil(Math.sqrt(size));
  const boxHeight = size / boxWidth;
  const canvas = createCanvas((size + 2 * MARGIN) * side, (size + 2 * MARGIN) * side);
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: paper, textAlign: "center" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(MARGIN * side, MARGIN * side);
  /** All in cells. @param {string} text @param {number} x of its middle @param {number} y @param {number} height */
  function write(text, x, y, height, colour = ink) {
    Object.assign(pen, { fillStyle: colour, font: `${height * side}px "${font}"` });
    pen.fillText(text, x * side, y * side + pen.measureText("8").actualBoundingBoxAscent / 2);
  }

  cells.forEach((entry, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    pen.fillStyle = (Math.floor(row / boxHeight) + Math.floor(column / boxWidth)) % 2 ? shade : paper;
    pen.fillRect(column * side, row * side, side, side);
    const own = style.penOf?.(cell);
    if (entry) write(entry, column + 0.5, row + 0.5, own?.height ?? 0.62, own?.ink);
    else
      style.pencilMarks?.(cell).forEach((mark, place) => {
        const [x, y] = [place % 4, Math.floor(place / 4)].map((step) => 0.14 + 0.24 * step);
        write(mark, column + x, row + y, 0.21);
      });
    if (style.blotted?.includes(cell)) pen.fillRect((column + 0.25) * side, (row + 0.4) * side, side / 2, side / 2.5);
  });
  for (let line = 0; line <= size; line++) {
    const [upright, level] = [boxWidth, boxHeight].map((box) => Math.ceil(side / 50) * (line % box ? 1 : 3));
    pen.fillStyle = line % boxWidth ? thinInk : ink;
    pen.fillRect(line * side - Math.floor(upright / 2), 0, upright, size * side);
    pen.fillStyle = line % boxHeight ? thinInk : ink;
    pen.fillRect(0, line * side - Math.floor(level / 2), size * side, level);
    if (!style.hasLabels || line === size) continue;
    write(String(line + 1), line + 0.5, -0.5, 0.45);
    write(String(line + 1), -0.5, line + 0.5, 0.45);
  }
  return canvas;
}

/** A grid as a program prints it, with rules between the boxes. @param {string[]} cells @returns {Canvas} */
export function drawConsole(cells) {
  const [SIZE, LINE] = [20, 23];
  const rule = `${"+---------".repeat(4)}+`;
  const marks = cells.map((entry, cell) => (cell % 4 ? "" : "| ") + (entry || "."));
  const rows = Array.from({ length: 16 }, (_, row) => `${marks.slice(16 * row, 16 * row + 16).join(" ")} |`);
  const lines = [...rows.flatMap((row, index) => (index % 4 ? row : [rule, row])), rule];
  const canvas = createCanvas(700, (lines.length + 3) * LINE);
  const pen = Object.assign(canvas.getContext("2d"), {
    fillStyle: "#111",
    font: `${SIZE}px "inconsolata-latin-400-normal"`,
  });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#ddd";
  lines.forEach((line, index) => pen.fillText(line, SIZE, (index + 2) * LINE));
  return canvas;
}

/** @param {number} from @param {number} to @param {number} share */
const between = (from, to, share) => from + (to - from) * share;

/**
 * The page as a camera sees it: on a desk, turned, leaning away, unevenly lit and a little out of focus.
 * @param {Canvas} page
 * @param {{ degrees?: number, lean?: number, width?: number, height?: number }} [view] `lean` is how much nearer the foot is
 */
export function photograph(page, { degrees = 0, lean = 0, width = 1200, height = 900 } = {}) {
  const [DESK, SHADOW, PAGE_SHARE] = [90, 0.45, 0.92];
  const { data: source, width: side } = pixelsOf(page);
  const sharp = createCanvas(width, height);
  const seen = sharp.getContext("2d").createImageData(width, height);
  const { data } = seen;
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  const unit = PAGE_SHARE * Math.min(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [((pixel % width) - width / 2) / unit, (Math.floor(pixel / width) - height / 2) / unit];
    const nearness = 1 + lean * y;
    const across = ((x * cos + y * sin) / nearness + 0.5) * side;
    const down = ((y * cos - x * sin) / nearness + 0.5) * side;
    const isOnPage = across >= 0 && down >= 0 && across < side - 1 && down < side - 1;
    const from = (Math.floor(down) * side + Math.floor(across)) * 4;
    const light = 1 - (SHADOW * (pixel % width)) / width;
    for (let colour = 0; colour < 3; colour++) {
      const [above, below] = [from + colour, from + colour + side * 4];
      const upper = between(source[above], source[above + 4], across % 1);
      const lower = between(source[below], source[below + 4], across % 1);
      data[pixel * 4 + colour] = light * (isOnPage ? between(upper, lower, down % 1) : DESK);
    }
    data[pixel * 4 + 3] = 255;
  }
  sharp.getContext("2d").putImageData(seen, 0, 0);
  const photo = createCanvas(width, height);
  Object.assign(photo.getContext("2d"), { filter: `blur(${height / 1200}px)` }).drawImage(sharp, 0, 0);
  return photo;
}

/** @param {Canvas} canvas @param {number} [left] @param {number} [top] @returns {Pixels} */
export function pixelsOf(canvas, left = 0, top = 0, width = canvas.width - left, height = canvas.height - top) {
  return { data: canvas.getContext("2d").getImageData(left, top, width, height).data, width, height };
}

/** @param {Uint8Array} file a PNG or a JPEG @param {number} [shorterSide] to shrink it to @returns {Promise<Pixels>} */
export async function decoded(file, shorterSide = Infinity) {
  const image = await loadImage(file);
  const scale = Math.min(1, shorterSide / Math.min(image.width, image.height));
  const canvas = createCanvas(Math.round(scale * image.width), Math.round(scale * image.height));
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: scale < 1 ? "high" : "low" });
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return pixelsOf(canvas);
}
