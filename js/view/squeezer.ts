// Narrows a text that is wider than its box, so that it keeps its height and its one line.
// CSS cannot tell how wide a text is. An observer can, and it also hears of a new font, weight or frame.

export class Squeezer {
  private readonly widths = new WeakMap<Element, number>();
  private readonly observer: ResizeObserver | undefined;

  constructor(private readonly document: Document) {
    // A DOM without layout, such as jsdom, has no observer.
    const Observer = document.defaultView?.ResizeObserver;
    this.observer = Observer && new Observer((changes) => this.refit(changes));
  }

  /** Gives an empty box an element for its text, which from then on is kept within the box. */
  addText(box: HTMLElement): HTMLElement {
    const text = box.appendChild(this.document.createElement("span"));
    text.className = "hexadoku-text";
    this.observer?.observe(box);
    this.observer?.observe(text);
    return text;
  }

  destroy(): void {
    this.observer?.disconnect();
  }

  private refit(changes: ResizeObserverEntry[]): void {
    for (const { target, contentRect } of changes) this.widths.set(target, contentRect.width);
    for (const { target } of changes) {
      const text = (target.firstElementChild ?? target) as HTMLElement;
      const [needed = 0, room = 0] = [this.widths.get(text), this.widths.get(text.parentElement!)];
      text.style.transform = needed > room ? `scaleX(${room / needed})` : "";
    }
  }
}
