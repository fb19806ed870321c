// Pictures for the page, and the way to give it one.
import { drawGrid } from "../bench/drawing.js";
import { SOLUTION } from "./puzzle.js";

export const png = (cells, style) => drawGrid(cells, style).toBuffer("image/png");

/** Row 2, column 3; row 5, column 9; and the last cell. */
export const BLOTTED = [18, 72, 255];
export const blottedSolution = () => png(SOLUTION, { blotted: BLOTTED });

export const chooseImage = (page, buffer, { name = "grid.png", mimeType = "image/png", picker = "#file" } = {}) =>
  page.setInputFiles(picker, { name, mimeType, buffer });

/** Opens a picture, and waits until it is read. */
export async function openPicture(page, ...file) {
  await chooseImage(page, ...file);
  await wasRead(page);
}

export const wasRead = (page) =>
  page.waitForFunction(() => document.getElementById("message-text").textContent !== "Reading the picture…");
