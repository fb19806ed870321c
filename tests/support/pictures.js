// Pictures for the page, and the way to give it one.
import { drawGrid } from "../bench/drawing.js";
import { positionOf } from "./grids.js";
import { advised, press } from "./page.js";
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

export async function wasRead(page) {
  await page.waitForFunction(() => document.getElementById("message-text").textContent !== "Reading the picture…");
  await advised(page);
}

/** The cells that are asked about, counted from 0. */
export async function questionsOf(page) {
  const places = await page.$$eval("#questions select", (all) => all.map(({ ariaLabel }) => ariaLabel.match(/\d+/g)));
  return places.map(([row, column]) => 16 * (row - 1) + (column - 1));
}

export function correct(page, cell, entry) {
  const { row, column } = positionOf(cell);
  return page.getByRole("combobox", { name: `Row ${row}, column ${column}`, exact: true }).selectOption(entry);
}

export const confirm = (page) => press(page, "They all match").then(() => advised(page));
