// Turns the field's events into strokes, and carries out the steps that they lead to.
// The field is emptied after every event, so it cannot keep a refused key.
import { historyStep } from "../common/shortcuts.js";
import type { Alphabet } from "./alphabet.js";
import { Field, type FieldListener } from "./field.js";
import { SIDE } from "./geometry.js";
import type { Content } from "./marks.js";
import { type Stroke, respond } from "./strokes.js";

/** A phone's keyboard delivers its clipboard as one insertion, which must not run over the whole grid. */
const MOST_CHARACTERS_AT_ONCE = SIDE;

/** Some keyboards end a composition with Space, and then insert that space too. No finger is this quick. */
const SAME_KEY_MS = 30;

/** The selected cell, as typing sees it. */
export interface Cursor {
  content(): Content;
  isLastCell(): boolean;
  /** Tells the owner, unless the cell is a given. */
  edit(entry: string | null): void;
  move(by: 1 | -1): void;
  refuse(typed: string): void;
  redraw(): void;
}

export class Typing implements FieldListener {
  readonly field: Field;
  halfTyped = "";
  private composedAt = -Infinity;

  constructor(
    document: Document,
    private readonly cursor: Cursor,
    public alphabet: Alphabet,
  ) {
    this.field = new Field(document, this);
  }

  onText(cause: "input" | "composition"): void {
    const text = this.field.element.value;
    this.field.element.value = "";
    const characters = Array.from(text);
    if (characters.length > MOST_CHARACTERS_AT_ONCE) {
      return this.cursor.refuse(`${characters.slice(0, MOST_CHARACTERS_AT_ONCE).join("")}…`);
    }
    if (text === " " && performance.now() - this.composedAt < SAME_KEY_MS) this.strike({ kind: "confirm" });
    else for (const character of characters) this.strike({ kind: "character", character });
    if (cause !== "composition") return;
    this.composedAt = performance.now();
    // If leaving the grid ended the composition, the blur may be over already.
    if (!this.field.hasFocus) this.settle();
  }

  /** Deleting in an empty field is no input event, so it is taken from the key, or else from `beforeinput`. */
  onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") this.discard();
    if (this.halfTyped && historyStep(event) === "undo") {
      // The owner has not heard of this entry, so its own undo would take back the one before.
      event.preventDefault();
      event.stopPropagation();
      this.discard();
    }
    if (event.key !== "Backspace" && event.key !== "Delete") return;
    event.preventDefault();
    this.strike({ kind: event.key === "Backspace" ? "backspace" : "delete" });
  }

  onBeforeInput(event: InputEvent): void {
    const isBackspace = event.inputType === "deleteContentBackward";
    if (isBackspace || /^(insertFrom(Paste|Drop)|history)/.test(event.inputType)) event.preventDefault();
    if (isBackspace) this.strike({ kind: "backspace" });
  }

  /** Any paste but one entry reaches the owner's listeners untouched, and `onBeforeInput` keeps it out of the field. */
  onPaste(event: ClipboardEvent): void {
    const entry = this.alphabet.entry(event.clipboardData?.getData("text").trim() ?? "");
    if (!entry) return this.discard();
    event.preventDefault();
    event.stopPropagation();
    this.strike({ kind: "paste", entry });
  }

  onFocus(): void {
    this.restart();
  }

  onBlur(): void {
    this.settle();
  }

  /** Ends an entry that the owner has not been told of. */
  settle(): void {
    if (this.halfTyped) this.strike({ kind: "settle" });
  }

  /** Forgets what was typed, so that the next key starts clean. */
  restart(): void {
    this.halfTyped = this.field.element.value = "";
  }

  /** Takes back the half-typed entry. */
  discard(): void {
    this.restart();
    this.cursor.redraw();
  }

  strike(stroke: Stroke): void {
    const { cursor, alphabet, halfTyped } = this;
    const { entry, isGiven } = cursor.content();
    const isErasable = entry !== "" && !isGiven;
    const outcome = respond({ alphabet, halfTyped, isErasable, isLastCell: cursor.isLastCell() }, stroke);
    // The steps call the owner, who may render or throw, and a move blurs the field. None may find the old state.
    this.halfTyped = "";
    try {
      for (const step of outcome.steps) {
        if (step.kind === "edit") cursor.edit(step.entry);
        else if (step.kind === "move") cursor.move(step.by);
        else cursor.refuse(step.typed);
      }
      this.halfTyped = outcome.halfTyped;
    } finally {
      if (halfTyped || this.halfTyped) cursor.redraw();
    }
  }
}
