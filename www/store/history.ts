import type { Position } from "hexadoku-validator";
import type { Sheet } from "./draft.js";
import type { State } from "./state.js";

const MOST_STEPS = 2000;
const MOST_CHARACTERS = 100_000_000;
/** Changes of one kind are undone together if they follow each other this closely, up to a row's worth. */
const BURST_MS = 1000;
const LONGEST_BURST = 16;

/** A grid as it was, with its table, the cell that was selected and those that were marked as wrong. */
export interface Moment extends Sheet, Pick<State, "batch" | "showsTable"> {
  selected: Position | null;
  marked: readonly Position[];
}

/** The one undo history, for every kind of change. */
export class History {
  readonly past: Moment[] = [];
  readonly future: Moment[] = [];
  private burst: { kind: string; at: number; length: number } | undefined;

  /** `kind` names changes that may merge, such as typing; others are a step each. */
  record(before: Moment, kind?: string): void {
    const [at, burst] = [performance.now(), this.burst];
    const continues = burst && burst.kind === kind && at - burst.at < BURST_MS && burst.length < LONGEST_BURST;
    this.burst = kind === undefined ? undefined : { kind, at, length: continues ? burst.length + 1 : 1 };
    this.future.length = 0;
    if (continues) return;
    this.past.push(before);
    const characters = () => this.past.reduce((sum, { draft }) => sum + draft.text.length, 0);
    while (this.past.length > MOST_STEPS || (this.past.length > 1 && characters() > MOST_CHARACTERS)) this.past.shift();
  }

  /** Makes the next change a step of its own. */
  endStep(): void {
    this.burst = undefined;
  }

  /** Drops the steps of a grid that another tab has changed, since each would write over that change. */
  forget(id: string): void {
    for (const steps of [this.past, this.future]) steps.splice(0, Infinity, ...steps.filter((step) => step.id !== id));
    this.endStep();
  }

  step(direction: "undo" | "redo", current: Moment): Moment | undefined {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    this.endStep();
    if (from.length > 0) to.push(current);
    return from.pop();
  }
}
