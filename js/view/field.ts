// The text field inside the selected cell. Typing comes from its input events, never from key codes,
// so that phone keyboards and input methods work.

export class Field {
  readonly element: HTMLInputElement;
  /** Whether the next character adds to the entry rather than replacing it. */
  private isTyping = false;
  private original = "";

  constructor(
    document: Document,
    private readonly onType: (entry: string | null) => void,
    private readonly onSpace: () => void,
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
    input.addEventListener("input", () => this.isComposing || this.commit());
    input.addEventListener("focus", () => this.restart());
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.isComposing || !this.isTyping) return;
      input.value = this.original;
      this.commit();
      this.restart();
    });
  }

  private get isComposing(): boolean {
    return this.element.hasAttribute("data-composing");
  }

  private commit(): void {
    const typed = this.element.value;
    const entry = typed.trim();
    // A space only moves on, so one typed over a selected entry leaves that entry be.
    if (entry || !typed) {
      this.isTyping = true;
      this.onType(entry || null);
    }
    if (/\s$/.test(typed)) this.onSpace();
  }

  finishComposing(): void {
    if (!this.isComposing) return;
    this.element.removeAttribute("data-composing");
    this.commit();
  }

  /** Makes the next character replace the entry. */
  restart(): void {
    this.isTyping = false;
    this.element.value = this.original;
    // Selecting in a field without the focus would take the focus in Safari.
    if (this.element.matches(":focus")) this.element.select();
  }

  /** Shows the cell's entry, unless that would undo what is being typed. */
  show(entry: string, label: string, isNewCell: boolean): void {
    this.element.setAttribute("aria-label", label);
    if (!isNewCell && (this.isComposing || (this.isTyping && entry === this.element.value))) return;
    this.original = entry;
    this.restart();
  }
}
