import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seeded, validCells } from "../bench/grids.js";
import { root } from "../../scripts/shell.js";

export * from "../bench/grids.js";

export const EXAMPLE = readFileSync(join(root, "www/example.txt"), "utf8");
/** Row 5, column 9 is 7, and should be C. */
export const TYPO = EXAMPLE.replace("9 B C 0 EF29 F", "9 B 7 0 EF29 F");
export const UNFINISHED = EXAMPLE.replace("8 F 6", ". . .");
export const SHORT_ROW = EXAMPLE.replace("8 F 6", "8 F");
export const HEX_CELLS = validCells(seeded(1));

export const positionOf = (cell) => ({ row: (cell >> 4) + 1, column: (cell & 15) + 1 });
