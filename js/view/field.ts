// The text field inside the selected cell. Characters come from its input events, never from key codes,
// so that phone keyboards and input methods work.
import { belongsToComposition } from "./keys.js";

/** What is told of all that happens in the field. */
export interface FieldListener {
  /** The field's text has changed, and no composition is under way. */
  onText(cause: "input" | "composition"): void;
  onKeyDown(event: KeyboardEvent): void;
  onBeforeInput(event: InputEvent): void;
  onPaste(event: ClipboardEvent): void;
  onFocus(): void;
  onBlur(): void;
}

export class Field {
  readonly element: HTMLInputElement;

  constructor(
    document: Document,
    private readonly listener: FieldListener,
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
    input.addEventListener("beforeinput", (event) => this.isComposing || listener.onBeforeInput(event));
    input.addEventListener("input", () => this.isComposing || listener.onText("input"));
    input.addEventListener("keydown", (event) => belongsToComposition(event) || listener.onKeyDown(event));
    input.addEventListener("paste", (event) => listener.onPaste(event));
    input.addEventListener("focus", () => listener.onFocus());
    input.addEventListener("blur", () => listener.onBlur());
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
    this.listener.onText("composition");
  }
}
