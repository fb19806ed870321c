import { draw_cell, draw_grid } from "#glue";
import { start } from "../engine.js";

export function drawGrid(grid: HTMLElement): void {
  start();
  draw_grid(grid.ownerDocument, grid);
}

export const drawCell = draw_cell;
