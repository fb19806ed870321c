// What makes a grid editable: typing and the pad, with the entries that they take.
import { Alphabet } from "./alphabet.js";
import { Announcer } from "./announcer.js";
import type { Cells } from "./cells.js";
import type { Field } from "./field.js";
import { LAST_CELL, SIDE } from "./geometry.js";
import { Pad } from "./pad.js";
import { DEFAULT_SETTINGS, type Settings } from "./settings.js";
import type { Squeezer } from "./squeezer.js";
import type { Stroke } from "./strokes.js";
import { type Cursor, Typing } from "./typing.js";

/** For a report with no grid, which names no entries. */
const ZERO_TO_F = [..."0123456789ABCDEF"];

interface EditorHandlers {
  onEdit(index: number, entry: string | null): void;
  /** Typing leads to this cell. */
  onMove(index: number, options: FocusOptions): void;
  onUndo: (() => void) | undefined;
}

export class Editor {
  readonly typing: Typing;
  readonly field: Field;
  private readonly pad: Pad;
  private readonly announcer: Announcer;
  private settings = DEFAULT_SETTINGS;
  private gridEntries: readonly string[] = ZERO_TO_F;
  private isPadPressed = false;

  constructor(
    private readonly cells: Cells,
    squeezer: Squeezer,
    private readonly handlers: EditorHandlers,
  ) {
    const document = cells.grid.ownerDocument;
    const { onUndo } = handlers;
    const cursor: Cursor = {
      content: () => cells.content(),
      isLastCell: () => cells.current === LAST_CELL,
      edit: (entry) => (cells.content().isGiven ? this.keepGiven(entry) : handlers.onEdit(cells.current, entry)),
      move: (by) => this.moveBy(by),
      refuse: (typed) => this.refuse(typed),
      redraw: () => cells.show({ halfTyped: this.typing.halfTyped }),
    };
    this.typing = new Typing(document, cursor, new Alphabet(this.gridEntries));
    this.field = this.typing.field;
    this.announcer = new Announcer(document);
    this.pad = new Pad(document, squeezer, {
      onEntry: (entry) => this.pressPad({ kind: "pad", entry }),
      onErase: () => this.pressPad({ kind: "erase" }),
      onUndo: onUndo && (() => (this.typing.halfTyped ? this.typing.discard() : onUndo())),
    });
  }

  configure(settings: Settings): void {
    const hadPad = this.settings.pad;
    this.settings = settings;
    this.followEntries();
    this.pad.show(this.typing.alphabet.entries, settings.labels);
    this.place(this.announcer.element, true);
    this.place(this.pad.element, settings.pad);
    if (settings.pad !== hadPad) this.allowKeyboard(true);
  }

  /** They are typed unless the settings have entries. */
  setGridEntries(entries: readonly string[]): void {
    this.gridEntries = entries.length === SIDE ? entries : ZERO_TO_F;
    this.followEntries();
  }

  /** Whether the focus may raise a phone's keyboard. With the pad it never does. */
  allowKeyboard(isWanted: boolean): void {
    this.field.element.inputMode = isWanted && !this.settings.pad ? "text" : "none";
  }

  /** Call it before the field moves, so that its blur does not settle a half-typed entry in the wrong cell. */
  leaveCell(): void {
    this.field.finishComposing();
    this.typing.restart();
  }

  destroy(): void {
    this.typing.restart();
    this.pad.element.remove();
    this.announcer.element.remove();
  }

  private followEntries(): void {
    const entries = this.settings.entries ?? this.gridEntries;
    // An owner renders at every edit, and may configure as often, which must not interrupt typing.
    if (entries.every((entry, rank) => entry === this.typing.alphabet.entries[rank])) return;
    this.typing.alphabet = new Alphabet(entries);
    this.typing.discard();
    this.pad.show(entries, this.settings.labels);
  }

  /** Beside the grid, since an element with the role of a grid may hold only rows. */
  private place(element: HTMLElement, isWanted: boolean): void {
    if (!isWanted) element.remove();
    else if (!element.parentNode) this.cells.grid.after(element);
  }

  private moveBy(by: number): void {
    const index = Math.max(0, Math.min(LAST_CELL, this.cells.current + by));
    // Scrolling to the cell would pull the pad from under the finger.
    this.handlers.onMove(index, { preventScroll: this.isPadPressed });
  }

  /** The same entry is how a row is copied across its givens. Any other shows that the copy is out of step. */
  private keepGiven(typed: string | null): void {
    const { cells } = this;
    if (typed === this.typing.alphabet.entry(cells.content().entry)) return;
    cells.flashRefusal();
    this.announcer.say(cells.label());
  }

  private refuse(typed: string): void {
    this.cells.flashRefusal();
    this.announcer.say(this.settings.labels.refused(typed));
  }

  private pressPad(stroke: Stroke): void {
    const { cells } = this;
    // A stray tap must not overwrite a cell that nothing points to, so it only shows the selection.
    const isBlind = !cells.isSelected && cells.content().entry !== "";
    this.isPadPressed = true;
    try {
      this.field.finishComposing();
      if (!cells.isSelected) this.moveBy(0);
      if (!isBlind) this.typing.strike(stroke);
    } finally {
      this.isPadPressed = false;
    }
    if (!this.field.hasFocus) this.announcer.say(cells.label());
  }
}
