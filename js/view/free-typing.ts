// Typing without known entries: the field holds the cell's text, and the owner hears of every change to it.
// The owner accepts a change by rendering it. One that it does not accept must not stay in the field.
import type { Cursor, Field, Typing } from "./field.js";

/** Until an owner has rendered during `onEdit`, its silence may be a render still to come, for this long. */
const PATIENCE_MS = 1000;

export class FreeTyping implements Typing {
  /** Whether the next character adds to the entry rather than replacing it. */
  private isTyping = false;
  /** What Escape goes back to. */
  private original = "";
  /** The edits that the owner has not rendered yet, oldest first. */
  private unanswered: string[] = [];
  /** The last edit that was taken for refused. If it is rendered after all, typing goes on from it. */
  private abandoned: string | undefined;
  private isInOnEdit = false;
  private ownerRendersAtOnce = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly field: Field,
    private readonly cursor: Cursor,
  ) {}

  onText(): void {
    const typed = this.field.element.value;
    const entry = typed.trim();
    // A space only moves on, so one typed over a selected entry leaves that entry be.
    if (entry || !typed) this.send(entry);
    if (/\s$/.test(typed)) this.cursor.move(1);
  }

  onKeyDown({ key }: KeyboardEvent): void {
    if (key !== "Escape" || !this.isTyping) return;
    this.send(this.original);
    this.restart();
  }

  onRender(): void {
    if (this.field.isComposing) return;
    const { entry, isGiven } = this.cursor.content();
    if (isGiven) {
      this.restart();
    } else if (this.unanswered.includes(entry)) {
      this.ownerRendersAtOnce = this.isInOnEdit;
      this.unanswered.splice(0, this.unanswered.indexOf(entry) + 1);
    } else if (entry === this.abandoned) {
      this.resume(entry);
    } else if (!this.isTyping || entry !== this.field.element.value) {
      this.abandon();
    }
  }

  restart(): void {
    clearTimeout(this.timer);
    this.isTyping = false;
    this.unanswered = [];
    this.abandoned = undefined;
    this.field.element.value = this.original = this.cursor.content().entry;
    // Selecting in a field without the focus would take the focus in Safari.
    if (this.field.hasFocus) this.field.element.select();
  }

  private send(entry: string): void {
    const content = this.cursor.content();
    if (content.isGiven) return this.restart();
    this.isTyping = true;
    this.abandoned = undefined;
    // An owner need not render an edit that changes nothing, such as the "1" of "12" typed over a 1.
    if (entry !== content.entry || this.unanswered.length > 0) this.unanswered.push(entry);
    this.isInOnEdit = true;
    try {
      this.cursor.edit(entry || null);
    } catch (error) {
      this.restart();
      throw error;
    } finally {
      this.isInOnEdit = false;
    }
    clearTimeout(this.timer);
    if (this.ownerRendersAtOnce) this.stopWaiting();
    else this.timer = setTimeout(() => this.stopWaiting(), PATIENCE_MS);
  }

  private stopWaiting(): void {
    if (this.unanswered.length > 0 && !this.field.isComposing) this.abandon();
  }

  private abandon(): void {
    const last = this.unanswered.at(-1) ?? this.abandoned;
    this.restart();
    this.abandoned = last;
  }

  private resume(entry: string): void {
    this.ownerRendersAtOnce = false;
    this.isTyping = true;
    this.abandoned = undefined;
    this.field.element.value = entry;
    if (this.field.hasFocus) this.field.element.setSelectionRange(entry.length, entry.length);
  }
}
