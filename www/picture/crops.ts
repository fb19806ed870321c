// A picture's grid, straightened. Every view of a cell's crop is a part of that one image.
import type { PictureReading } from "hexadoku-validator/picture";
import { positionOf } from "../../js/common/position.js";
import { blankCanvas, release } from "./canvas.js";

const SIDE = 16;
/** Twice what a phone shows of a cell in the grid, and about as much as it shows of a crop. */
const CELL_PIXELS = 80;
const OVERVIEW_PIXELS = 600;
/** Dark ink and light ink both show on it, where the picture is transparent. */
const BACKDROP = "#aaa";
const FRAME = { colour: "#1d5fd1", width: 6 };
/** A little of the neighbours shows in a crop, as a share of the cell's side, since a pen crosses lines. */
export const CROP_MARGIN = 0.12;

/** The address of an image of the 256 cells, upright and square. */
export function straighten(picture: HTMLCanvasElement, { cells }: PictureReading): Promise<string> {
  const [[x, y], [rightX, rightY]] = cells[0].corners;
  // Scaling it in one go is smoother, and quicker, than scaling each cell.
  const scale = Math.min(1, CELL_PIXELS / Math.hypot(rightX - x, rightY - y));
  const source = scaled(picture, scale);
  const context = blankCanvas(SIDE * CELL_PIXELS, SIDE * CELL_PIXELS);
  context.fillStyle = BACKDROP;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  cells.forEach(({ corners: [[x, y], [rightX, rightY], , [belowX, belowY]] }, cell) => {
    const { row, column } = positionOf(cell);
    // Within one cell, perspective is too slight to matter.
    const pictureToCell = new DOMMatrix([rightX - x, rightY - y, belowX - x, belowY - y, x, y]).inverse();
    context.save();
    context.setTransform(new DOMMatrix().scale(CELL_PIXELS).translate(column - 1, row - 1));
    context.clip(new Path2D("M0 0h1v1h-1z"));
    context.setTransform(
      context
        .getTransform()
        .multiply(pictureToCell)
        .scale(1 / scale),
    );
    context.drawImage(source.canvas, 0, 0);
    context.restore();
  });
  release(source.canvas);
  return addressOf(context.canvas);
}

/** The address of a small image of the whole picture, with a frame around the grid that was read. */
export function overview(picture: HTMLCanvasElement, { cells }: PictureReading): Promise<string> {
  const scale = OVERVIEW_PIXELS / Math.max(picture.width, picture.height);
  const context = Object.assign(scaled(picture, scale), { strokeStyle: FRAME.colour, lineWidth: FRAME.width });
  [0, SIDE - 1, SIDE * SIDE - 1, SIDE * (SIDE - 1)].forEach((cell, corner) => {
    const [x, y] = cells[cell].corners[corner];
    context.lineTo(x * scale, y * scale);
  });
  context.closePath();
  context.stroke();
  return addressOf(context.canvas);
}

/** Fits the straightened image, as the element's background, so that one cell fills it. */
export function cropTo({ style }: HTMLElement, cell: number, margin: number): void {
  const { row, column } = positionOf(cell);
  const shown = 1 + 2 * margin;
  style.backgroundSize = `${(100 * SIDE) / shown}% ${(100 * SIDE) / shown}%`;
  style.backgroundPosition = [column, row].map((at) => `${(100 * (at - 1 - margin)) / (SIDE - shown)}%`).join(" ");
}

function scaled(picture: HTMLCanvasElement, scale: number): CanvasRenderingContext2D {
  const context = blankCanvas(picture.width * scale, picture.height * scale);
  context.drawImage(picture, 0, 0, picture.width * scale, picture.height * scale);
  return context;
}

async function addressOf(canvas: HTMLCanvasElement): Promise<string> {
  const image = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg"));
  release(canvas);
  return URL.createObjectURL(image ?? new Blob());
}
