// Line numbers beside the textarea, and underlines behind it. Only the lines in view are drawn.
import type { Span } from "hexadoku-validator";
import { byId, element } from "../frame/dom.js";

const LINES_DRAWN = 40;
const MOST_CHARACTERS = 40_000;

export class Backdrop {
  private text = "";
  private lineStarts = [0];
  private underlined: Span[] = [];
  private current: Span | null = null;
  private readonly lineHeight: number;
  // Remembered, because asking the textarea would force a layout in the middle of a keystroke.
  private scroll = { top: 0, left: 0 };

  constructor(private readonly textarea: HTMLTextAreaElement) {
    this.lineHeight = parseFloat(getComputedStyle(textarea).lineHeight);
    textarea.addEventListener("scroll", () => {
      this.scroll = { top: textarea.scrollTop, left: textarea.scrollLeft };
      this.draw();
    });
  }

  show(text: string, underlined: Span[], current: Span | null): void {
    if (text !== this.text) {
      this.lineStarts = [0];
      for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.lineStarts.push(at + 1);
    }
    [this.text, this.underlined, this.current] = [text, underlined, current];
    this.draw();
  }

  scrollToLine(line: number): void {
    this.textarea.scrollTop = (line - 2) * this.lineHeight;
  }

  /** Scrolls the current span into view, in the next frame, when the layout is due anyway. */
  reveal({ line }: Span): void {
    requestAnimationFrame(() => {
      const { textarea, lineHeight } = this;
      const top = (line - 1) * lineHeight;
      textarea.scrollTop = Math.min(top, Math.max(textarea.scrollTop, top + 2 * lineHeight - textarea.clientHeight));
      const left = byId("mirror").querySelector<HTMLElement>(".current")?.offsetLeft;
      if (left !== undefined)
        textarea.scrollLeft = Math.min(left - 16, Math.max(textarea.scrollLeft, left + 64 - textarea.clientWidth));
    });
  }

  private draw(): void {
    const { text, lineStarts, lineHeight, scroll, current } = this;
    const first = Math.min(Math.max(0, Math.floor(scroll.top / lineHeight) - 1), lineStarts.length - 1);
    const count = Math.min(LINES_DRAWN, lineStarts.length - first);
    const start = lineStarts[first];
    const end = Math.min(lineStarts[first + count] ?? text.length, start + MOST_CHARACTERS);

    const classes = new Uint8Array(end - start);
    const mark = (span: Span, bit: number) => {
      for (let at = Math.max(span.start, start); at < Math.min(Math.max(span.end, span.start + 1), end); at++)
        classes[at - start] |= bit;
    };
    for (const span of this.underlined) mark(span, 1);
    if (current) mark(current, 2);
    const pieces: (Node | string)[] = [];
    for (let from = 0, to = 1; from < classes.length; to++) {
      if (classes[to] === classes[from]) continue;
      const piece = text.slice(start + from, start + to);
      const className = ["", "problem", "current", "problem current"][classes[from]];
      pieces.push(className ? Object.assign(element("span", piece), { className }) : piece);
      from = to;
    }

    const top = first * lineHeight - scroll.top;
    byId("mirror").replaceChildren(...pieces);
    byId("mirror").style.translate = `${-scroll.left}px ${top}px`;
    const numbers = Array.from({ length: count }, (_, index) => first + index + 1).join("\n");
    if (byId("line-numbers").textContent !== numbers) byId("line-numbers").textContent = numbers;
    byId("line-numbers").style.translate = `0 ${top}px`;
  }
}
