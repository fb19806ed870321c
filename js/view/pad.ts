// The touch pad: 16 entries, Erase and perhaps Undo.
import { countCharacters } from "./characters.js";
import { SIDE } from "./geometry.js";
import type { Labels } from "./labels.js";
import type { Squeezer } from "./squeezer.js";

interface PadHandlers {
  onEntry(entry: string): void;
  onErase(): void;
  onUndo: (() => void) | undefined;
}

export class Pad {
  readonly element: HTMLElement;
  private readonly entryTexts: HTMLElement[];
  private readonly eraseKey: HTMLElement;
  private readonly undoKey: HTMLElement | undefined;
  private entries: readonly string[] = [];

  constructor(document: Document, squeezer: Squeezer, { onEntry, onErase, onUndo }: PadHandlers) {
    this.element = document.createElement("div");
    this.element.className = "hexadoku hexadoku-pad";
    this.element.setAttribute("role", "group");
    // The focus stays in the grid, so that the pad and a keyboard can take turns.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
    this.entryTexts = Array.from({ length: SIDE }, (_, rank) =>
      squeezer.addText(this.addKey("key", () => onEntry(this.entries[rank]))),
    );
    this.eraseKey = this.addKey("erase", onErase);
    this.undoKey = onUndo && this.addKey("undo", onUndo);
  }

  /** The buttons stay the same ones, so none loses the focus or a tap under way. */
  show(entries: readonly string[], labels: Labels): void {
    this.entries = entries;
    this.element.setAttribute("aria-label", labels.pad);
    this.element.dataset.longest = String(Math.max(...entries.map(countCharacters)));
    this.entryTexts.forEach((text, rank) => (text.textContent = entries[rank]));
    this.eraseKey.textContent = labels.erase;
    if (this.undoKey) this.undoKey.textContent = labels.undo;
  }

  private addKey(name: string, onPress: () => void): HTMLElement {
    const key = this.element.appendChild(this.element.ownerDocument.createElement("button"));
    key.type = "button";
    key.className = `hexadoku-${name}`;
    key.addEventListener("click", () => onPress());
    return key;
  }
}
