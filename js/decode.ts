// Builds results from the numbers that `src/wasm/encode.rs` writes, in the same order.
import type { Cell, Completion, Position, Problem, ProblemCode, Repair, Report, Span } from "./types.js";

const STATUSES = ["valid", "invalid", "incomplete", "unreadable"] as const;
const UNIT_KINDS = ["row", "column", "box"] as const;
const REPAIR_OUTCOMES = ["unique", "several", "not-applicable", "unknown"] as const;
const COMPLETION_OUTCOMES = ["unique", "several", "none", "unknown"] as const;

export class Decoder {
  private at = 0;

  constructor(private readonly numbers: Uint32Array) {}

  private number(): number {
    return this.numbers[this.at++];
  }

  string(): string {
    let string = "";
    for (let left = this.number(); left > 0; left--) string += String.fromCharCode(this.number());
    return string;
  }

  list<T>(item: (index: number) => T): T[] {
    const items: T[] = [];
    for (let index = 0, count = this.number(); index < count; index++) items.push(item(index));
    return items;
  }

  span(): Span | null {
    const { numbers, at } = this;
    this.at += 4;
    const line = numbers[at + 2];
    return line === 0 ? null : { start: numbers[at], end: numbers[at + 1], line, column: numbers[at + 3] };
  }

  private position(): Position {
    return { row: this.number(), column: this.number() };
  }

  private problem(): Problem {
    return {
      code: this.string() as ProblemCode,
      message: this.string(),
      cells: this.list(() => this.position()),
      units: this.list(() => ({ kind: UNIT_KINDS[this.number()], number: this.number() })),
      span: this.span(),
    };
  }

  /** Entries are cut from the caller's own string, so that half a surrogate pair comes back as it went in. */
  private cells(text: string, board?: (cell: number) => string): Cell[] {
    const cells: Cell[] = [];
    for (let cell = 0, count = this.number(); cell < count; cell++) {
      const span = this.span();
      const entry = this.number() === 0 ? null : span ? text.slice(span.start, span.end) : (board?.(cell) ?? null);
      cells.push({ entry, span });
    }
    return cells;
  }

  report(text: string, board?: (cell: number) => string): Report {
    return {
      status: STATUSES[this.number()],
      cells: this.cells(text, board),
      problems: this.list(() => this.problem()),
      truncated: this.number() === 1,
      notes: this.list(() => ({ code: this.string(), message: this.string() })),
      entries: this.list(() => this.string()),
      gridCount: this.number(),
      span: this.span(),
    };
  }

  /** The text with the patches applied. A patch without a place is the whole result. */
  patched(text: string): string {
    let [result, from] = ["", 0];
    this.list(() => {
      const { start, end } = this.span() ?? { start: 0, end: text.length };
      result += text.slice(from, start) + this.string();
      from = end;
    });
    return result + text.slice(from);
  }

  repair(text: string | null): Repair {
    const outcome = REPAIR_OUTCOMES[this.number()];
    const changes = this.list(() => ({ ...this.position(), from: this.string(), to: this.string() }));
    return { outcome, changes, text: text !== null && changes.length > 0 ? this.patched(text) : null };
  }

  completion(): Completion {
    const outcome = COMPLETION_OUTCOMES[this.number()];
    const cells = this.list(() => this.string());
    return { outcome, cells: cells.length > 0 ? cells : null, reason: this.list(() => this.problem())[0] ?? null };
  }
}
