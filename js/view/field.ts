// The text field inside the selected cell. Characters come from its input events, never from key codes,
// so that phone keyboards and input methods work.
import { belongsToComposition } from "./keys.js";
import type { Content } from "./marks.js";

/** The selected cell, as a way of typing sees it. */
export interface Cursor {
  content(): Content;
  isLastCell(): boolean;
  /** Tells the owner, unless the cell is a given. */
  edit(entry: string | null): void;
  move(by: 1 | -1): void;
  refuse(typed: string): void;
  redraw(): void;
}

/** A way of turning what happens in the field into edits. */
export interface Typing {
  /** The field's text has changed, and no composition is under way. */
  onText(cause: "input" | "composition"): void;
  onKeyDown(event: KeyboardEvent): void;
  onBeforeInput?(event: InputEvent): void;
  onPaste?(event: ClipboardEvent): void;
  onRender?(): void;
  /** Ends an entry that the owner has not been told of. */
  settle?(): void;
  /** Forgets what was typed, so that the next key starts clean. */
  restart(): void;
}

export class Field {
  readonly element: HTMLInputElement;

  constructor(
    document: Document,
    private readonly typing: () => Typing,
  ) {
    const input = (this.element = document.createElement("input"));
    const attributes = {
      class: "hexadoku-field",
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "none",
      spellcheck: "false",
    };
    for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value);
    input.addEventListener("compositionstart", () => input.toggleAttribute("data-composing", true));
    input.addEventListener("compositionend", () => this.finishComposing());
    input.addEventListener("beforeinput", (event) => this.isComposing || typing().onBeforeInput?.(event));
    input.addEventListener("input", () => this.isComposing || typing().onText("input"));
    input.addEventListener("keydown", (event) => belongsToComposition(event) || typing().onKeyDown(event));
    input.addEventListener("paste", (event) => typing().onPaste?.(event));
    input.addEventListener("focus", () => typing().restart());
    input.addEventListener("blur", () => typing().settle?.());
  }

  get isComposing(): boolean {
    return this.element.hasAttribute("data-composing");
  }

  get hasFocus(): boolean {
    return this.element.matches(":focus");
  }

  finishComposing(): void {
    if (!this.isComposing) return;
    this.element.removeAttribute("data-composing");
    this.typing().onText("composition");
  }
}
