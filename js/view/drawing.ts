import { draw_entry, draw_grid, draw_marks } from "#glue";
import { start } from "../engine.js";

export function drawGrid(grid: HTMLElement): void {
  start();
  draw_grid(grid.ownerDocument, grid);
}

export { draw_entry as drawEntry, draw_marks as drawMarks };
