// Printed puzzles for the reader of pictures.
import { FONTS, drawGrid, pixelsOf } from "../bench/drawing.js";
import { HEX, seeded, some, validCells } from "./grids.js";

const numbersFrom = (first) => HEX.map((_, rank) => String(first + rank));
export const USUAL = [
  HEX,
  [..."123456789ABCDEFG"],
  [..."ABCDEFGHIJKLMNOP"],
  [..."abcdefghijklmnop"],
  numbersFrom(1),
  numbersFrom(0),
];

export function puzzleOf(random, alphabet, givens = 140) {
  const kept = some(random, givens, 256);
  return validCells(random, alphabet).map((entry, cell) => (kept.includes(cell) ? entry : ""));
}

/** The cells and the pixels of a grid whose faint lines lie among dense pencil marks, which pull a mesh off them. */
export function amongPencilMarks(turn) {
  const [random, alphabet] = [seeded(turn + 50), USUAL[turn % USUAL.length]];
  const cells = puzzleOf(random, alphabet, 100);
  const pencilMarks = () => alphabet.map((mark) => (random(4) ? mark : ""));
  return [
    cells,
    pixelsOf(drawGrid(cells, { font: FONTS[turn % FONTS.length], side: 50, thinInk: "#ddd", pencilMarks })),
  ];
}
