/** An unseen element whose text screen readers speak. */
export class Announcer {
  readonly element: HTMLElement;

  constructor(document: Document) {
    this.element = document.createElement("div");
    this.element.className = "hexadoku hexadoku-announcer";
    this.element.setAttribute("aria-live", "assertive");
  }

  say(text: string): void {
    // A new element is spoken even if its text is the last one's.
    const line = this.element.ownerDocument.createElement("div");
    line.textContent = text;
    this.element.replaceChildren(line);
  }
}
