// The 256 cells on the screen. It keeps what they show, and redraws those that change.
import { drawEntry, drawGrid, drawPencilMarks, setReadOnly } from "./drawing.js";
import { ENGLISH } from "./labels.js";
import { type Content, type Look, type Scene, contentOf, looks, markedNumbers } from "./marks.js";
import type { Squeezer } from "./squeezer.js";
import { adoptStyles } from "./styles.js";

/** How long a cell shows that it refused a key. */
const REFUSAL_MS = 700;

export class Cells {
  readonly elements: HTMLElement[];
  private readonly numbers: NodeListOf<Element>;
  private scene: Scene = {
    cells: [],
    problems: [],
    culprits: [],
    mistakes: [],
    doubtful: [],
    reason: {},
    labels: ENGLISH,
    current: 0,
    isSelected: false,
    halfTyped: "",
    refused: null,
  };
  private drawn: Look[] = [];
  private refusalTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly grid: HTMLElement,
    squeezer: Squeezer,
    private readonly onDraw: () => void,
  ) {
    this.elements = drawGrid(grid, squeezer);
    this.numbers = grid.querySelectorAll("[role=columnheader], [role=rowheader]");
  }

  get current(): number {
    return this.scene.current;
  }

  get isSelected(): boolean {
    return this.scene.isSelected;
  }

  /** What the current cell holds. */
  content(): Content {
    return contentOf(this.scene.cells[this.current]);
  }

  /** What the current cell says. */
  label(): string {
    return this.drawn[this.current].label;
  }

  flashRefusal(): void {
    clearTimeout(this.refusalTimer);
    this.refusalTimer = setTimeout(() => this.show({ refused: null }), REFUSAL_MS);
    this.show({ refused: this.current });
  }

  show(changes: Partial<Scene>): void {
    this.scene = { ...this.scene, ...changes };
    adoptStyles(this.grid);
    const next = looks(this.scene);
    next.forEach(({ entry, classes, label, isGiven, pencilMarks }, index) => {
      const [cell, drawn] = [this.elements[index], this.drawn[index]];
      if (drawn?.entry !== entry) drawEntry(cell, entry);
      if (drawn?.pencilMarks !== pencilMarks) drawPencilMarks(cell, pencilMarks);
      if (drawn?.classes !== classes) cell.className = classes;
      if (drawn?.label !== label) cell.setAttribute("aria-label", label);
      if (drawn?.isGiven !== isGiven) setReadOnly(cell, isGiven);
    });
    this.drawn = next;
    markedNumbers(this.scene).forEach((isMarked, index) => {
      this.numbers[index].classList.toggle("hexadoku-lit", isMarked);
    });
    this.grid.toggleAttribute(
      "data-has-givens",
      next.some(({ isGiven }) => isGiven),
    );
    this.onDraw();
  }
}
