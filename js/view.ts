import type { Position, Report } from "#glue";
import { indexOf, positionOf } from "./common/position.js";
import { Cells } from "./view/cells.js";
import { setReadOnly } from "./view/drawing.js";
import { Editor } from "./view/editor.js";
import { destination } from "./view/keys.js";
import { DEFAULT_SETTINGS, changed } from "./view/settings.js";
import { Squeezer } from "./view/squeezer.js";
import type { GridViewHandlers, GridViewSettings, Highlight } from "./view/types.js";

export type * from "./view/types.js";

/** A 16x16 grid that shows a report. It brings its own styles; theme it with `--hexadoku-*` properties. */
export class GridView {
  readonly #grid: HTMLElement;
  readonly #squeezer: Squeezer;
  readonly #cells: Cells;
  readonly #handlers: GridViewHandlers;
  readonly #editor: Editor | undefined;
  #settings = DEFAULT_SETTINGS;

  /** Adds an empty grid at the end of `parent`. It is as wide as its parent. */
  constructor(parent: HTMLElement, handlers: GridViewHandlers = {}) {
    const grid = (this.#grid = parent.ownerDocument.createElement("div"));
    this.#handlers = handlers;
    grid.className = "hexadoku";
    grid.setAttribute("role", "grid");
    grid.setAttribute("aria-label", this.#settings.labels.grid);
    this.#squeezer = new Squeezer(parent.ownerDocument);
    this.#cells = new Cells(grid, this.#squeezer, () => this.#describeField());
    const { onEdit, onUndo } = handlers;
    setReadOnly(grid, !onEdit);
    if (onEdit) {
      this.#editor = new Editor(this.#cells, this.#squeezer, {
        onEdit: (index, entry) => onEdit(positionOf(index), entry),
        onMove: (index, options) => {
          this.#moveTo(index, true, options);
          handlers.onSelect?.(positionOf(index));
        },
        onUndo,
      });
    }
    this.#listen();
    parent.append(grid);
    this.#moveTo(0, false);
    this.#editor?.configure(this.#settings);
  }

  /** Vue wraps only a plain object in a proxy, through which the private fields could not be reached. */
  get [Symbol.toStringTag](): string {
    return "GridView";
  }

  /** Shows a report's cells and givens, and lights the cells and units of its problems. */
  render(report: Report, highlight: Highlight = {}): void {
    const { problems = report.problems, culprits = [], mistakes = [], doubtful = [], reason = {} } = highlight;
    this.#cells.show({ cells: report.cells, problems, culprits, mistakes, doubtful, reason });
    this.#editor?.setGridEntries(report.entries);
  }

  /**
   * Changes some settings. It throws a `TypeError` for a wrong type, and a `RangeError` unless `entries` are 16
   * different strings of 1 to 5 characters; then nothing changes.
   */
  configure(settings: GridViewSettings): void {
    const { labels } = (this.#settings = changed(this.#settings, settings));
    this.#grid.setAttribute("aria-label", labels.grid);
    this.#editor?.configure(this.#settings);
    this.#cells.show({ labels });
  }

  /** Selects a cell, or none, and lights the cells with the same entry. It neither calls `onSelect` nor takes the focus. */
  select(at: Position | null): void {
    const { elements, current, isSelected } = this.#cells;
    const index = at ? indexOf(at) : current;
    if (!elements[index] || (at && positionOf(index).row !== at.row)) {
      throw new RangeError("Rows and columns are counted from 1 to 16.");
    }
    if (index !== current || isSelected !== (at !== null)) this.#moveTo(index, at !== null);
  }

  /** Moves the keyboard focus to the selected cell. */
  focus(): void {
    this.#tabStop.focus();
  }

  /** Removes the grid and its pad. */
  destroy(): void {
    this.#editor?.destroy();
    this.#squeezer.destroy();
    this.#grid.remove();
  }

  get #tabStop(): HTMLElement {
    return this.#editor?.field.element ?? this.#cells.elements[this.#cells.current];
  }

  #listen(): void {
    const [grid, cells, editor] = [this.#grid, this.#cells, this.#editor];
    grid.addEventListener("keydown", (event) => {
      const index = destination(event, cells.current);
      if (index === undefined) return;
      event.preventDefault();
      editor?.typing.settle();
      this.#choose(index);
    });
    let isTouch = false;
    grid.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
    // The browser would move the focus and the caret itself.
    grid.addEventListener("mousedown", (event) => event.preventDefault());
    grid.addEventListener("click", (event) => {
      const index = cells.elements.findIndex((cell) => cell.contains(event.target as Node));
      if (index < 0) return;
      // On a phone the keyboard covers half the grid, so it takes a second tap.
      editor?.allowKeyboard(!isTouch || (cells.isSelected && index === cells.current));
      // This settles what is being typed, and makes a phone heed the change of keyboard.
      editor?.field.element.blur();
      this.#choose(index);
    });
    grid.addEventListener("focusin", () => cells.isSelected || this.#choose(cells.current));
  }

  #choose(index: number): void {
    this.#moveTo(index, true);
    this.focus();
    this.#handlers.onSelect?.(positionOf(index));
  }

  #moveTo(index: number, isSelected: boolean, focusOptions?: FocusOptions): void {
    const [cells, editor] = [this.#cells, this.#editor];
    editor?.leaveCell();
    const hadFocus = this.#grid.matches(":focus-within");
    const [from, to] = [cells.elements[cells.current], cells.elements[index]];
    from.removeAttribute("aria-selected");
    if (isSelected) to.setAttribute("aria-selected", "true");
    cells.show({ current: index, isSelected, halfTyped: "" });
    if (!editor) to.tabIndex = 0;
    else if (editor.field.element.parentNode !== to) to.append(editor.field.element);
    editor?.typing.restart();
    if (hadFocus && isSelected) this.#tabStop.focus(focusOptions);
    if (from !== to) from.removeAttribute("tabindex");
  }

  /** The focus is on the field, so it speaks for its cell. */
  #describeField(): void {
    const field = this.#editor?.field.element;
    if (!field) return;
    field.setAttribute("aria-label", this.#cells.label());
    setReadOnly(field, this.#cells.content().isGiven);
  }
}
