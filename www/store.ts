// All of the page's state, and every way to change it. Panels watch it, and keep none of their own.
import { type Completion, type Position, type Problem, type Repair, type Report, setCell } from "hexadoku-validator";
import { type Draft, EMPTY_DRAFT, type Sheet, isEmpty, isSameDraft, newSheet, withLineFeeds } from "./draft.js";
import { History } from "./history.js";
import { Reports } from "./reports.js";

/** What the search found for the report now shown. */
export interface Advice {
  repair?: Repair;
  completion?: Completion;
}

/** Which of the user's grids is on the page. */
export interface Identity extends Pick<Sheet, "id" | "name"> {
  /** A pasted text or a file is saved at once. An example or a link is only looked at, until it is changed. */
  isBrought?: boolean | undefined;
}

export interface State {
  identity: Identity;
  draft: Draft;
  /** Which of the text's grids is shown, from 0. */
  gridIndex: number;
  /** `null` while a long text waits for a pause in typing. */
  report: Report | null;
  advice: Advice | null;
  chosen: Problem | null;
  selected: Position | null;
  message: { text: string } | null;
  /** Why the link in the address bar was not opened. */
  badLink: string | null;
  saving: "unlisted" | "saved" | "failed";
  /** Why this grid or another is not saved. */
  failure: "blocked" | "full" | null;
  /** Goes up when the list of saved grids may have changed. */
  listVersion: number;
}

/** A text longer than this is not checked at every keystroke, but after a pause. */
const LONG_TEXT = 50_000;
const PAUSE_MS = 300;

/** Finding the grid at the caret means checking all those before it. */
const MOST_FOLLOWED = 500;

export class Store {
  state: State;
  readonly history = new History();
  private readonly watchers: { keys: (keyof State)[]; draw: (state: State) => void }[] = [];
  private reports: Reports | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ id, name, draft, gridIndex }: Sheet) {
    this.state = {
      identity: { id, name },
      draft,
      ...this.judge(draft, gridIndex),
      advice: null,
      chosen: null,
      selected: null,
      message: null,
      badLink: null,
      saving: "unlisted",
      failure: null,
      listVersion: 0,
    };
  }

  get sheet(): Sheet {
    const { identity, draft, gridIndex } = this.state;
    return { id: identity.id, name: identity.name, draft, gridIndex };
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
    const changed = { ...this.state.draft, ...patch };
    // What is typed after the last character has gone is a new text, and starts clean.
    const draft = patch.text === "" && isEmpty(changed) ? EMPTY_DRAFT : changed;
    if (isSameDraft(draft, this.state.draft)) return;
    this.history.record(this.sheet, kind);
    this.put({ ...this.sheet, draft }, { mustWait: kind === "typing" && draft.text.length > LONG_TEXT });
  }

  /** Starts another grid, which takes over nothing from the one before. */
  open(text: string, { name = "", isBrought }: Partial<Omit<Identity, "id">> = {}): void {
    this.show({ ...newSheet({ ...EMPTY_DRAFT, text: withLineFeeds(text) }), name }, isBrought);
  }

  /** Puts a grid on the page, as one step of the history. */
  show(sheet: Sheet, isBrought = false): void {
    const { identity, draft } = this.state;
    const isSame = sheet.id === identity.id && isSameDraft(sheet.draft, draft);
    if (!isSame && !(isEmpty(draft) && isEmpty(sheet.draft))) this.history.record(this.sheet);
    this.put(sheet, { isBrought });
  }

  /** Puts a grid on the page, with no step of the history. */
  replace(sheet: Sheet): void {
    this.put(sheet);
  }

  /** A step within a grid shows the place that it changed. A step to another grid changes neither. */
  step(direction: "undo" | "redo"): void {
    const before = this.sheet;
    const after = this.history.step(direction, before);
    if (!after) return;
    this.put(after);
    const [from, to] = [before.draft.text, after.draft.text];
    if (after.id !== before.id || from === to) return;
    let offset = 0;
    while (from[offset] === to[offset]) offset++;
    // Where two grids meet, a line break belongs to the first and anything else to the second.
    this.showGridAt(to[offset] === "\n" ? offset : offset + 1);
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

  private put({ id, name, draft, gridIndex }: Sheet, { mustWait = false, isBrought = false } = {}): void {
    clearTimeout(this.timer);
    if (mustWait) this.timer = setTimeout(() => this.showGrid(this.state.gridIndex), PAUSE_MS);
    const judged = mustWait ? { report: null } : this.judge(draft, gridIndex);
    const arrival = id === this.state.identity.id ? {} : { identity: { id, name, isBrought }, selected: null };
    this.update({ draft, ...judged, ...arrival, advice: null, chosen: null, badLink: null });
  }

  private judge(draft: Draft, wanted: number): Pick<State, "report" | "gridIndex"> {
    if (this.reports?.draft !== draft) {
      this.reports?.close();
      this.reports = new Reports(draft);
    }
    return this.reports.at(wanted);
  }
}
