// What makes a grid editable: the field and the pad, joined to the way of typing that the settings ask for.
import { Alphabet } from "./alphabet.js";
import { Announcer } from "./announcer.js";
import type { Cells } from "./cells.js";
import { type Cursor, Field, type Typing } from "./field.js";
import { FreeTyping } from "./free-typing.js";
import { LAST_CELL } from "./geometry.js";
import { GuidedTyping } from "./guided-typing.js";
import { Pad } from "./pad.js";
import { DEFAULT_SETTINGS, type Settings } from "./settings.js";
import type { Squeezer } from "./squeezer.js";
import type { Stroke } from "./strokes.js";

interface EditorHandlers {
  onEdit(index: number, entry: string | null): void;
  /** Typing leads to this cell. */
  onMove(index: number, options: FocusOptions): void;
  onUndo: (() => void) | undefined;
}

export class Editor {
  readonly field: Field;
  private readonly cursor: Cursor;
  private readonly free: FreeTyping;
  private guided: GuidedTyping | undefined;
  private readonly pad: Pad;
  private readonly announcer: Announcer;
  private settings = DEFAULT_SETTINGS;
  private isPadPressed = false;

  constructor(
    private readonly cells: Cells,
    squeezer: Squeezer,
    private readonly handlers: EditorHandlers,
  ) {
    const document = cells.grid.ownerDocument;
    const { onUndo } = handlers;
    this.cursor = {
      content: () => cells.content(),
      isLastCell: () => cells.current === LAST_CELL,
      edit: (entry) => cells.content().isGiven || handlers.onEdit(cells.current, entry),
      move: (by) => this.moveBy(by),
      refuse: (typed) => this.refuse(typed),
      redraw: () => cells.show({ halfTyped: this.guided?.halfTyped ?? "" }),
    };
    this.field = new Field(document, () => this.typing);
    this.free = new FreeTyping(this.field, this.cursor);
    this.announcer = new Announcer(document);
    this.pad = new Pad(document, squeezer, {
      onEntry: (entry) => this.pressPad({ kind: "pad", entry }),
      onErase: () => this.pressPad({ kind: "erase" }),
      onUndo: onUndo && (() => (this.guided?.halfTyped ? this.guided.discard() : onUndo())),
    });
  }

  get typing(): Typing {
    return this.guided ?? this.free;
  }

  private get hasPad(): boolean {
    return this.settings.pad && this.settings.entries !== null;
  }

  configure(settings: Settings): void {
    const { entries, labels } = settings;
    const [before, hadPad] = [this.settings.entries, this.hasPad];
    this.settings = settings;
    // An owner may configure at every render, which must not interrupt typing.
    if (JSON.stringify(entries) !== JSON.stringify(before)) {
      this.typing.restart();
      this.guided = entries ? new GuidedTyping(this.field, this.cursor, new Alphabet(entries)) : undefined;
      this.typing.restart();
      this.cursor.redraw();
    }
    if (entries) this.pad.show(entries, labels);
    this.place(this.announcer.element, entries !== null);
    this.place(this.pad.element, this.hasPad);
    if (this.hasPad !== hadPad) this.allowKeyboard(true);
  }

  /** Whether the focus may raise a phone's keyboard. With the pad it never does. */
  allowKeyboard(isWanted: boolean): void {
    this.field.element.inputMode = isWanted && !this.hasPad ? "text" : "none";
  }

  /** Call it before the field moves, so that its blur does not settle a half-typed entry in the wrong cell. */
  leaveCell(): void {
    this.field.finishComposing();
    this.guided?.restart();
  }

  destroy(): void {
    this.typing.restart();
    this.pad.element.remove();
    this.announcer.element.remove();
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
      if (!isBlind) this.guided?.strike(stroke);
    } finally {
      this.isPadPressed = false;
    }
    if (!this.field.hasFocus) this.announcer.say(cells.label());
  }
}
