import type { Sheet } from "./draft.js";

const MOST_STEPS = 500;
const MOST_CHARACTERS = 100_000_000;
/** Changes of one kind that follow each other this closely are undone together. */
const BURST_MS = 1000;

/** The one undo history, for every kind of change. */
export class History {
  readonly past: Sheet[] = [];
  readonly future: Sheet[] = [];
  private burst: { kind: string; at: number } | undefined;

  /** `kind` names changes that may merge, such as typing; others are a step each. */
  record(before: Sheet, kind?: string): void {
    const at = performance.now();
    const continues = kind !== undefined && this.burst?.kind === kind && at - this.burst.at < BURST_MS;
    this.burst = kind === undefined ? undefined : { kind, at };
    this.future.length = 0;
    if (continues) return;
    this.past.push(before);
    const characters = () => this.past.reduce((sum, { draft }) => sum + draft.text.length, 0);
    while (this.past.length > MOST_STEPS || (this.past.length > 1 && characters() > MOST_CHARACTERS)) this.past.shift();
  }

  /** Drops the steps of a grid that another tab has changed, since each would write over that change. */
  forget(id: string): void {
    for (const steps of [this.past, this.future]) steps.splice(0, Infinity, ...steps.filter((step) => step.id !== id));
    this.burst = undefined;
  }

  step(direction: "undo" | "redo", current: Sheet): Sheet | undefined {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    this.burst = undefined;
    if (from.length > 0) to.push(current);
    return from.pop();
  }
}
