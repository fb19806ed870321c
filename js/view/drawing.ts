// The elements of the grid.
import type { PencilMarks } from "#glue";
import { LONGEST_ENTRY, countCharacters } from "./characters.js";
import { SIDE } from "./geometry.js";
import type { Squeezer } from "./squeezer.js";

/** The width of a bold digit in a wide font, and the space between two pencil marks. */
const [CHARACTER_EMS, GAP_EMS] = [0.7, 0.3];

function add(parent: HTMLElement, role: string, className: string): HTMLElement {
  const child = parent.appendChild(parent.ownerDocument.createElement("div"));
  child.setAttribute("role", role);
  child.className = `hexadoku-${className}`;
  return child;
}

/** Fills an empty element with the numbered rows and columns, and gives the cells in reading order. */
export function drawGrid(grid: HTMLElement, squeezer: Squeezer): HTMLElement[] {
  const numbers = Array.from({ length: SIDE }, (_, index) => String(index + 1));
  const heading = add(grid, "row", "row");
  // The corner is no cell, so a screen reader would take these numbers for the wrong columns.
  heading.setAttribute("aria-hidden", "true");
  add(heading, "none", "label");
  for (const column of numbers) add(heading, "columnheader", "label").textContent = column;

  return numbers.flatMap((row) => {
    const line = add(grid, "row", "row");
    add(line, "rowheader", "label").textContent = row;
    return numbers.map((column) => {
      const cell = add(line, "gridcell", "cell");
      Object.assign(cell.dataset, { row, column });
      squeezer.addText(add(cell, "none", "entry"));
      return cell;
    });
  });
}

export function drawEntry(cell: HTMLElement, entry: string): void {
  cell.querySelector(".hexadoku-text")!.textContent = entry;
  cell.dataset.length = String(Math.min(countCharacters(entry), LONGEST_ENTRY));
}

export function drawPencilMarks(cell: HTMLElement, marks: PencilMarks | undefined): void {
  cell.querySelector(".hexadoku-pencil")?.remove();
  if (!marks) return;
  const box = add(cell, "none", "pencil");
  for (const entry of marks.candidates) add(box, "none", "candidate").textContent = entry;
  for (const entry of marks.crossedOut) add(box, "none", "crossed-out").textContent = entry;
  const { columns, size } = roomiestLayout([...marks.candidates, ...marks.crossedOut]);
  box.style.setProperty("--_columns", String(columns));
  box.style.setProperty("--_share", String(size));
}

/** The number of columns that lets the marks be largest, and their font's size as a share of the cell's side. */
function roomiestLayout(marks: string[]): { columns: number; size: number } {
  const width = CHARACTER_EMS * Math.max(...marks.map(countCharacters)) + GAP_EMS;
  const layouts = [1, 2, 3].map((columns) => ({
    columns,
    size: 1 / Math.max(columns * width, Math.ceil(marks.length / columns)),
  }));
  return layouts.reduce((best, layout) => (layout.size > best.size ? layout : best));
}

export function setReadOnly(element: HTMLElement, isReadOnly: boolean): void {
  if (isReadOnly) element.setAttribute("aria-readonly", "true");
  else element.removeAttribute("aria-readonly");
}
