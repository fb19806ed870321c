// Builds results from the numbers that `src/wasm/encode.rs` writes, in the same order.
import type { Cell, Completion, Position, Problem, ProblemCode, Repair, Report, Span } from "./types.js";

const STATUSES = ["valid", "invalid", "incomplete", "unreadable"] as const;
const UNIT_KINDS = ["row", "column", "box"] as const;
const REPAIR_OUTCOMES = ["unique", "several", "not-applicable", "unknown"] as const;
const COMPLETION_OUTCOMES = ["unique", "several", "none", "unknown"] as const;

const utf8 = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

export class Decoder {
  /** It reads the module's own memory, so it must finish before the next call. */
  constructor(
    private readonly numbers: Uint32Array,
    private at: number,
  ) {}

  private number(): number {
    return this.numbers[this.at++];
  }

  string(): string {
    const length = this.number();
    const { numbers, at } = this;
    this.at += (length + 3) >> 2;
    // For a few ASCII characters, this is quicker than a call to the decoder.
    const [a, b] = [numbers[at], numbers[at + 1]];
    if (length <= 8 && ((a | (length > 4 ? b : 0)) & 0x80808080) === 0) {
      let string = "";
      for (let index = 0; index < length; index++)
        string += String.fromCharCode(((index < 4 ? a : b) >> (8 * index)) & 127);
      return string;
    }
    return utf8.decode(new Uint8Array(numbers.buffer, 4 * at, length));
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
    cells.length = this.number();
    const { numbers } = this;
    let { at } = this;
    for (let cell = 0; cell < cells.length; cell++, at += 5) {
      const start = numbers[at] | 0;
      const end = numbers[at + 1] | 0;
      const span =
        numbers[at + 2] === 0 ? null : { start, end, line: numbers[at + 2] | 0, column: numbers[at + 3] | 0 };
      const entry =
        numbers[at + 4] === 0 ? null : board ? board(cell) : end - start === 1 ? text[start] : text.slice(start, end);
      cells[cell] = { entry, span };
    }
    this.at = at;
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
