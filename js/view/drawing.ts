// The elements of the grid.
const SIDE = 16;

/** The stylesheet has a font size for each length of entry up to this. */
const LONGEST_STYLED = 5;

function add(parent: HTMLElement, role: string, className: string): HTMLElement {
  const child = parent.appendChild(parent.ownerDocument.createElement("div"));
  child.setAttribute("role", role);
  child.className = `hexadoku-${className}`;
  return child;
}

/** Fills an empty element with the numbered rows and columns, and gives the cells in reading order. */
export function drawGrid(grid: HTMLElement): HTMLElement[] {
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
      add(cell, "none", "entry");
      return cell;
    });
  });
}

export function drawEntry(cell: HTMLElement, entry: string): void {
  cell.firstElementChild!.textContent = entry;
  cell.dataset.length = String(Math.min(countCharacters(entry), LONGEST_STYLED));
}

/** An emoji counts once. Firefox before 125 has no segmenter, and draws one of several code points smaller. */
function countCharacters(entry: string): number {
  const isPlain = /^[ -~]*$/.test(entry);
  return [...(isPlain || !Intl.Segmenter ? entry : new Intl.Segmenter().segment(entry))].length;
}
