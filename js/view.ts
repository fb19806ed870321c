import type { Position, Problem, Report } from "./types.js";
import { indexOf, positionOf } from "../common/position.js";
import { drawEntry, drawGrid } from "./view/drawing.js";
import { Field } from "./view/field.js";
import { destination } from "./view/keys.js";
import { type Look, looks } from "./view/marks.js";
import { adoptStyles } from "./view/styles.js";

/** What a {@link GridView} tells its owner. */
export interface GridViewHandlers {
  /** The user chose a cell. */
  onSelect?: (at: Position) => void;
  /**
   * The user typed in a cell: `1`, then `12`. `null` empties it. Pass it to `setCell`, then render the new report.
   * Without this handler the grid is read-only.
   */
  onEdit?: (at: Position, entry: string | null) => void;
}

/** What to mark, beyond or instead of the report's own problems. */
export interface Highlight {
  /** Only these are lit. */
  problems?: readonly Problem[] | undefined;
  /** Cells that stand out from those they clash with, such as the changes of a repair. */
  culprits?: readonly Position[] | undefined;
}

/** A 16x16 grid that shows a report. It brings its own styles; theme it with `--hexadoku-*` properties. */
export class GridView {
  readonly #grid: HTMLElement;
  readonly #cells: HTMLElement[];
  readonly #handlers: GridViewHandlers;
  readonly #field: Field | undefined;
  #report: Report | undefined;
  #highlight: Highlight = {};
  #drawn: Look[] = [];
  /** The cell that holds the one tab stop. */
  #current = 0;
  #isSelected = false;

  /** Adds an empty grid at the end of `parent`. It is as wide as its parent. */
  constructor(parent: HTMLElement, handlers: GridViewHandlers = {}) {
    const grid = (this.#grid = parent.ownerDocument.createElement("div"));
    this.#handlers = handlers;
    grid.className = "hexadoku";
    grid.setAttribute("role", "grid");
    grid.setAttribute("aria-label", "Hexadoku grid");
    this.#cells = drawGrid(grid);
    const { onEdit } = handlers;
    if (onEdit) {
      const moveOn = () => this.#choose(Math.min(255, this.#current + 1));
      this.#field = new Field(grid.ownerDocument, (entry) => onEdit(positionOf(this.#current), entry), moveOn);
    } else {
      grid.setAttribute("aria-readonly", "true");
    }

    grid.addEventListener("keydown", (event) => {
      const index = destination(event, this.#current);
      if (index === undefined) return;
      event.preventDefault();
      this.#choose(index);
    });
    let isTouch = false;
    grid.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
    // The browser would move the focus and the caret itself.
    grid.addEventListener("mousedown", (event) => event.preventDefault());
    grid.addEventListener("click", (event) => {
      const index = this.#cells.findIndex((cell) => cell.contains(event.target as Node));
      if (index < 0) return;
      // On a phone the keyboard covers half the grid, so it takes a second tap.
      const wantsKeyboard = !isTouch || (this.#isSelected && index === this.#current);
      if (this.#field) this.#field.element.inputMode = wantsKeyboard ? "text" : "none";
      this.#field?.element.blur();
      this.#choose(index);
    });
    grid.addEventListener("focusin", () => this.#isSelected || this.#choose(this.#current));

    parent.append(grid);
    this.#moveTo(0, false);
  }

  /** Shows a report's cells, and lights the cells and units of its problems. */
  render(report: Report, highlight: Highlight = {}): void {
    this.#report = report;
    this.#highlight = highlight;
    this.#draw(false);
  }

  /** Selects a cell, or none, and lights the cells with the same entry. It neither calls `onSelect` nor takes the focus. */
  select(at: Position | null): void {
    const index = at ? indexOf(at) : this.#current;
    if (!this.#cells[index] || (at && positionOf(index).row !== at.row)) {
      throw new RangeError("Rows and columns are counted from 1 to 16.");
    }
    if (index !== this.#current || this.#isSelected !== (at !== null)) this.#moveTo(index, at !== null);
  }

  /** Moves the keyboard focus to the selected cell. */
  focus(): void {
    (this.#field?.element ?? this.#cells[this.#current]).focus();
  }

  /** Removes the grid. */
  destroy(): void {
    this.#grid.remove();
  }

  #choose(index: number): void {
    this.#moveTo(index, true);
    this.focus();
    this.#handlers.onSelect?.(positionOf(index));
  }

  #moveTo(index: number, isSelected: boolean): void {
    this.#field?.finishComposing();
    const hadFocus = this.#grid.matches(":focus-within");
    const [from, to] = [this.#cells[this.#current], this.#cells[index]];
    [this.#current, this.#isSelected] = [index, isSelected];
    from.removeAttribute("aria-selected");
    if (isSelected) to.setAttribute("aria-selected", "true");
    if (!this.#field) to.tabIndex = 0;
    else if (this.#field.element.parentNode !== to) to.append(this.#field.element);
    this.#draw(true);
    if (hadFocus && isSelected) this.focus();
    if (from !== to) from.removeAttribute("tabindex");
  }

  #draw(isNewCell: boolean): void {
    adoptStyles(this.#grid);
    const { problems = this.#report?.problems ?? [], culprits = [] } = this.#highlight;
    const next = looks(this.#report?.cells ?? [], problems, culprits, this.#isSelected ? this.#current : -1);
    next.forEach(({ entry, classes, label }, index) => {
      const [cell, drawn] = [this.#cells[index], this.#drawn[index]];
      if (drawn?.entry !== entry) drawEntry(cell, entry);
      if (drawn?.classes !== classes) cell.className = classes;
      if (drawn?.label !== label) cell.setAttribute("aria-label", label);
    });
    this.#drawn = next;
    this.#field?.show(next[this.#current].entry, next[this.#current].label, isNewCell);
  }
}
