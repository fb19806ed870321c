// All of the page's state, and every way to change it. Panels watch it, and keep none of their own.
import {
  type Completion,
  type Position,
  type Problem,
  type Repair,
  type Report,
  checkAll,
  setCell,
} from "hexadoku-validator";
import { type Draft, isSameDraft, withLineFeeds } from "./draft.js";
import { History } from "./history.js";

/** What the search found for the report now shown. */
export interface Advice {
  repair?: Repair;
  completion?: Completion;
}

export interface State {
  draft: Draft;
  /** Which of the text's grids is shown, from 0. */
  gridIndex: number;
  /** `null` while a long text waits for a pause in typing. */
  report: Report | null;
  advice: Advice | null;
  chosen: Problem | null;
  selected: Position | null;
  message: { text: string } | null;
}

/** A text longer than this is not checked at every keystroke. */
const LONG_TEXT = 50_000;

/** Finding the grid at the caret means checking all those before it. */
const MOST_FOLLOWED = 500;

export class Store {
  state: State;
  readonly history = new History();
  private readonly watchers: { keys: (keyof State)[]; draw: (state: State) => void }[] = [];
  /** The text's reports so far, and the rest to come. */
  private grids: { draft: Draft; seen: Report[]; rest: Iterator<Report> } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(draft: Draft) {
    this.state = { draft, ...this.judge(draft, 0), advice: null, chosen: null, selected: null, message: null };
  }

  /** Draws now, and whenever one of these parts changes. */
  watch(keys: (keyof State)[], draw: (state: State) => void): void {
    this.watchers.push({ keys, draw });
    draw(this.state);
  }

  update(patch: Partial<State>): void {
    const before = this.state;
    const after = (this.state = { ...before, ...patch });
    for (const { keys, draw } of this.watchers) {
      if (keys.some((key) => before[key] !== after[key])) draw(this.state);
    }
  }

  say(text: string): void {
    this.update({ message: text ? { text } : null });
  }

  /** Changes the draft as one step of the history, or as part of a burst of this `kind`. */
  change(patch: Partial<Draft>, kind?: string): void {
    const draft = { ...this.state.draft, ...patch };
    if (isSameDraft(draft, this.state.draft)) return;
    this.history.record(this.state.draft, kind);
    this.show(draft, kind === "typing" && draft.text.length > LONG_TEXT);
  }

  /** Starts over with another text, which is read from its first grid and with no stale blank mark. */
  open(text: string, patch: Partial<Draft> = {}): void {
    this.state = { ...this.state, gridIndex: 0 };
    this.change({ text: withLineFeeds(text), blank: undefined, ...patch });
    this.update({ selected: null });
  }

  step(direction: "undo" | "redo"): void {
    const draft = this.history.step(direction, this.state.draft);
    if (draft) this.show(draft, false);
  }

  showGrid(gridIndex: number): void {
    this.update({ ...this.judge(this.state.draft, gridIndex), advice: null, chosen: null });
  }

  /** Shows the grid that this place in the text belongs to. */
  showGridAt(offset: number): void {
    const { draft, report, gridIndex } = this.state;
    if (!report || report.gridCount > MOST_FOLLOWED) return;
    let index = 0;
    while (index + 1 < report.gridCount && (this.judge(draft, index).report?.span?.end ?? offset) < offset) index++;
    if (index !== gridIndex) this.showGrid(index);
  }

  /** The part of the text that holds the grid now shown. */
  gridText(): string {
    const { draft, report } = this.state;
    return draft.text.slice(report?.span?.start, report?.span?.end);
  }

  /** Rewrites the grid now shown. If the library refuses, the user is told why and nothing changes. */
  rewrite(write: (text: string, draft: Draft) => string, kind?: string): boolean {
    const { draft, report } = this.state;
    const { start = 0, end = draft.text.length } = report?.span ?? {};
    try {
      // A grid that is laid out afresh must not run on from the line above.
      const [, gap = "", text = ""] = /^(\n*)([^]*)$/.exec(this.gridText()) ?? [];
      this.change({ text: draft.text.slice(0, start) + gap + write(text, draft) + draft.text.slice(end) }, kind);
      return true;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.say(error.message);
      return false;
    }
  }

  setCell(at: Position, entry: string | null, kind?: string): boolean {
    return this.rewrite((text, draft) => setCell(text, at, entry, draft), kind);
  }

  private show(draft: Draft, mustWait: boolean): void {
    clearTimeout(this.timer);
    if (mustWait) this.timer = setTimeout(() => this.showGrid(this.state.gridIndex), 300);
    const judged = mustWait ? { report: null } : this.judge(draft, this.state.gridIndex);
    this.update({ draft, ...judged, advice: null, chosen: null });
  }

  private judge(draft: Draft, wanted: number): Pick<State, "report" | "gridIndex"> {
    if (this.grids?.draft !== draft) {
      // Ending the iterator frees its copy of the text at once.
      this.grids?.rest.return?.();
      this.grids = { draft, seen: [], rest: checkAll(draft.text, draft)[Symbol.iterator]() };
    }
    const { seen, rest } = this.grids;
    while (seen.length <= wanted && seen.length < (seen[0]?.gridCount ?? 1)) seen.push(rest.next().value);
    const gridIndex = Math.min(wanted, seen.length - 1);
    return { report: seen[gridIndex], gridIndex };
  }
}
