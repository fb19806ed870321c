import { check, setCell, toTaskFormat } from "hexadoku-validator";
import { indexOf } from "../common/position.js";
import example from "./example.txt";

type Place = [row: number, column: number];

function entryAt([row, column]: Place): string | null {
  return check(example).cells[indexOf({ row, column })].entry;
}

/** The example, with each first place given the entry of the second. */
function copied(...moves: [Place, Place][]): string {
  return moves.reduce((text, [[row, column], from]) => setCell(text, { row, column }, entryAt(from)), example);
}

function swapped(...pairs: [Place, Place][]): string {
  return copied(...pairs, ...pairs.map(([a, b]): [Place, Place] => [b, a]));
}

export const EXAMPLES: Record<string, () => string> = {
  Valid: () => example,
  "One typo": () =>
    copied([
      [5, 9],
      [5, 4],
    ]),
  "Wrong row": () =>
    swapped([
      [6, 3],
      [7, 3],
    ]),
  "Wrong column": () =>
    swapped([
      [10, 6],
      [10, 7],
    ]),
  "Wrong box": () =>
    swapped(
      [
        [1, 6],
        [1, 12],
      ],
      [
        [9, 6],
        [9, 12],
      ],
    ),
  Unfinished: () =>
    toTaskFormat(check(example).cells.map(({ entry }, cell) => ((cell * cell * 7 + cell * 3) % 23 < 7 ? null : entry))),
};

const emptyGrid = (characters: string) => () => `${[...characters].join(" ")}\n${`${". ".repeat(15)}.\n`.repeat(16)}`;

export const EMPTY_GRIDS: Record<string, () => string> = {
  "Empty 0–F": emptyGrid("0123456789ABCDEF"),
  "Empty 1–16": emptyGrid("0123456789"),
  "Empty 1–G": emptyGrid("123456789ABCDEFG"),
  "Empty A–P": emptyGrid("ABCDEFGHIJKLMNOP"),
};
