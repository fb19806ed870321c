// `<hexadoku-grid>`: a `GridView` that keeps its own text, and takes part in a form.
import type { Options, Position, Report } from "#glue";
import { historyStep } from "./common/shortcuts.js";
import { Answer } from "./element/answer.js";
import css from "./element/element.css";
import { check } from "./index.js";
import { GridView } from "./view.js";
import { addStyles } from "./view/styles.js";

const TAG = "hexadoku-grid";
const PROPERTIES = ["name", "puzzle", "entries", "value", "pad", "readonly", "disabled"] as const;

/** A server or a worker may import this too, and has no elements. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** A grid that checks itself. It fires `input` and `change` after each edit, and is invalid until it is solved. */
export class HexadokuGrid extends Base {
  static readonly formAssociated: boolean = true;
  static readonly observedAttributes: readonly string[] = ["puzzle", "entries", "value", "pad", "readonly"];

  readonly #internals = this.attachInternals();
  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #holder = this.#root.appendChild(document.createElement("div"));
  readonly #message = this.#root.appendChild(document.createElement("p"));
  #view: GridView | undefined;
  /** The value that was last set from outside. */
  #stated = "";
  #answer = new Answer("");

  constructor() {
    super();
    this.#message.setAttribute("part", "message");
    this.#message.setAttribute("role", "status");
    addStyles(this.#root, css);
    // The view's own field fires these for keys that are no edit yet.
    this.#root.addEventListener("input", (event) => event.stopPropagation());
    this.#holder.addEventListener("keydown", (event) => this.#onKeyDown(event));
    this.#holder.addEventListener("paste", (event) => this.#onPaste(event));
  }

  /** Its name in a form. */
  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  set name(name: string | null | undefined) {
    this.setAttribute("name", name ?? "");
  }

  /** The givens, as a text in any layout. Another puzzle drops the user's edits. */
  get puzzle(): string {
    return this.getAttribute("puzzle") ?? "";
  }
  set puzzle(puzzle: string | null | undefined) {
    this.setAttribute("puzzle", puzzle ?? "");
  }

  /** The 16 entries, such as `0-F` or `1-16`. Without them, they are those that the puzzle and the value show. */
  get entries(): string {
    return this.getAttribute("entries") ?? "";
  }
  set entries(entries: string | null | undefined) {
    this.setAttribute("entries", entries ?? "");
  }

  /** Whether a touch pad stands under the grid. */
  get pad(): boolean {
    return this.hasAttribute("pad");
  }
  set pad(pad: boolean | undefined) {
    this.toggleAttribute("pad", Boolean(pad));
  }

  /** Whether it only shows. A form still sends its value, but does not ask that it is solved. */
  get readonly(): boolean {
    return this.hasAttribute("readonly");
  }
  set readonly(readonly: boolean | undefined) {
    this.toggleAttribute("readonly", Boolean(readonly));
  }

  /** Whether it only shows, and is left out of its form. */
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled: boolean | undefined) {
    this.toggleAttribute("disabled", Boolean(disabled));
  }

  /** The grid with its givens, as a text that `check` reads. The attribute holds what a form is reset to. */
  get value(): string {
    return this.#answer.value(this.#options);
  }
  set value(value: string | null | undefined) {
    // A framework hands each edit back, which must not cost the user's undo.
    if (this.#view && value === this.value) return;
    this.#stated = String(value ?? "");
    this.#restart();
  }

  /** What `check` says of the value, with the puzzle and the entries. */
  get report(): Report {
    return check(this.value, this.#options);
  }

  /** Why a form would refuse it, or `""`. */
  get validationMessage(): string {
    return this.#internals.validationMessage;
  }

  /** As that of an `<input>`, like the two methods below. */
  get validity(): ValidityState {
    return this.#internals.validity;
  }

  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  protected connectedCallback(): void {
    // A property that was set before the tag was defined hides the accessor.
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      delete this[name];
      Reflect.set(this, name, value);
    }
    this.#makeView();
  }

  protected disconnectedCallback(): void {
    this.#view?.destroy();
    this.#view = undefined;
  }

  protected attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === "value") this.value = after;
    else if (name === "puzzle") this.#dropEdits();
    else if (name === "readonly" && this.#view) this.#makeView();
    else this.#show();
  }

  protected formDisabledCallback(): void {
    if (this.#view) this.#makeView();
  }

  protected formResetCallback(): void {
    this.#stated = this.getAttribute("value") ?? "";
    this.#dropEdits();
  }

  /** The browser gives the value back after Back or a reload. */
  protected formStateRestoreCallback(value: string): void {
    this.#answer = new Answer(value);
    this.#show();
  }

  get #options(): Options {
    return { puzzle: this.puzzle.trim() ? this.puzzle : undefined, entries: this.entries || undefined };
  }

  get #isEditable(): boolean {
    return !this.readonly && !this.matches(":disabled");
  }

  #restart(): void {
    this.#answer = new Answer(this.#stated);
    this.#show();
  }

  /** A framework must hear of it, or it would write the old grid back. It may be about to set a value itself. */
  #dropEdits(): void {
    if (this.#answer.isEdited) queueMicrotask(() => this.dispatchEvent(new Event("input", { bubbles: true })));
    this.#restart();
  }

  /** A view is editable or not for life. */
  #makeView(): void {
    const handlers = {
      onEdit: (at: Position, entry: string | null) => this.#answer.setCell(at, entry, this.#options) && this.#tell(),
      onUndo: () => this.#step("undo"),
    };
    this.#view?.destroy();
    this.#view = new GridView(this.#holder, this.#isEditable ? handlers : {});
    this.#show();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const way = historyStep(event);
    if (!way || !this.#isEditable) return;
    event.preventDefault();
    this.#step(way);
  }

  #onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    if (this.#isEditable && this.#answer.paste(text, this.#options)) this.#tell();
  }

  #step(way: "undo" | "redo"): void {
    const step = this.#answer.step(way);
    if (step?.at) this.#view?.select(step.at);
    if (step) this.#tell();
  }

  #tell(): void {
    this.#show();
    for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, { bubbles: true }));
  }

  #show(): void {
    if (!this.#view) return;
    try {
      const { value } = this;
      const report = check(value, this.#options);
      const problem = report.problems[0]?.message;
      this.#view.configure({ pad: this.pad, labels: { grid: this.#internals.labels?.[0]?.textContent || undefined } });
      this.#view.render(report);
      // A DOM for tests, such as jsdom, has internals that know nothing of forms.
      this.#internals.setFormValue?.(value);
      if (report.status === "valid") this.#setVerdict({}, "", "Solved.");
      else if (problem) this.#setVerdict({ customError: true }, problem);
      else this.#setVerdict({ valueMissing: true }, describeGaps(report), "");
    } catch (error) {
      // With bad `entries`, or wasm forbidden, nothing is checked, so no form may take it.
      this.#setVerdict({ customError: true }, (error as Error).message);
      throw error;
    }
  }

  #setVerdict(flags: ValidityStateFlags, cause: string, shown = cause): void {
    this.#internals.setValidity?.(flags, cause, this.#holder.querySelector("input") ?? undefined);
    if (this.#message.textContent !== shown) this.#message.textContent = shown;
  }
}

function describeGaps({ cells }: Report): string {
  const { length } = cells.filter(({ entry }) => entry === null);
  return length === 1 ? "1 cell is still empty." : `${length} cells are still empty.`;
}

declare global {
  interface HTMLElementTagNameMap {
    "hexadoku-grid": HexadokuGrid;
  }
}

if (!globalThis.customElements?.get(TAG)) globalThis.customElements?.define(TAG, HexadokuGrid);
