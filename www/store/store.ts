// The page's state, and every way to change it. Panels watch it, and keep none of their own.
import { indexOf } from "../../js/common/position.js";
import { shownMistakes } from "../hints/hints.js";
import { alphabetOf } from "./alphabet.js";
import { type Draft, EMPTY_DRAFT, type Sheet, isEmpty, isSameDraft, newSheet, withLineFeeds } from "./draft.js";
import { type Edit, withEdits, withGivens } from "./edits.js";
import { History, type Moment } from "./history.js";
import { Reports } from "./reports.js";
import { ALL_ROWS, type Identity, type Message, NOTHING_ASKED, type State, gridTextOf } from "./state.js";

export class Store {
  state: State;
  readonly history = new History();
  private readonly watchers: { keys: (keyof State)[]; draw: (state: State) => void }[] = [];
  private reports: Reports | undefined;

  constructor({ id, name, draft, gridIndex }: Sheet) {
    const judged = this.judge(draft, gridIndex);
    this.state = {
      identity: { id, name },
      draft,
      ...judged,
      alphabet: alphabetOf(draft, judged.report, null),
      advice: null,
      outlook: null,
      puzzleOutcome: null,
      asked: NOTHING_ASKED,
      picture: null,
      questions: null,
      showsPhoto: false,
      files: null,
      batch: null,
      table: null,
      showsTable: false,
      listing: ALL_ROWS,
      chosen: null,
      selected: null,
      isMarkingPrinted: false,
      focus: null,
      dialog: null,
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

  say(text: string, offer?: Message["offer"]): void {
    this.update({ message: text ? { text, offer } : null });
  }

  focus(on: NonNullable<State["focus"]>["on"]): void {
    this.update({ focus: { on } });
  }

  /** Changes the draft as one step of the history, or as part of a burst of this `kind`. */
  change(patch: Partial<Draft>, kind?: string): void {
    const changed = { ...this.state.draft, ...patch };
    // What is typed after the last character has gone is a new text, and starts clean.
    const draft = patch.text === "" && isEmpty(changed) ? EMPTY_DRAFT : changed;
    if (isSameDraft(draft, this.state.draft)) return;
    this.history.record(this.moment, kind);
    this.put({ ...this.sheet, draft });
  }

  /** Starts another grid, which takes over nothing from the one before. */
  open(draft: Partial<Draft>, { name = "", isBrought }: Partial<Omit<Identity, "id">> = {}): void {
    this.show(
      { ...newSheet({ ...EMPTY_DRAFT, ...draft, text: withLineFeeds(draft.text ?? "") }), name },
      {},
      isBrought,
    );
  }

  /** Leads to the first screen. The grid stays saved. */
  startAfresh(): void {
    this.open({});
    this.focus("start");
  }

  /** Puts a grid on the page, and perhaps another batch behind it, as one step of the history. */
  show(sheet: Sheet, also: Partial<Pick<State, "batch" | "listing">> = {}, isBrought = false): void {
    const { identity, draft, batch } = this.state;
    const isSame = sheet.id === identity.id && isSameDraft(sheet.draft, draft);
    const isNoChange = isSame || (isEmpty(draft) && isEmpty(sheet.draft) && !this.state.table);
    if (!isNoChange || ("batch" in also && also.batch !== batch)) this.history.record(this.moment);
    this.put(sheet, also, isBrought);
  }

  /** Puts a grid on the page, with no step of the history. */
  replace(sheet: Sheet): void {
    this.put(sheet);
  }

  /** Goes back or forward to a grid as it was, with the cell that was selected. */
  step(direction: "undo" | "redo"): void {
    const moment = this.history.step(direction, this.moment);
    if (!moment) return;
    const before = this.sheet;
    this.put(moment, { batch: moment.batch });
    const [from, to] = [before.draft.text, moment.draft.text];
    if (moment.id === before.id && from !== to) {
      let offset = 0;
      while (from[offset] === to[offset]) offset++;
      // Where two grids meet, a line break belongs to the first and anything else to the second.
      this.showGridAt(to[offset] === "\n" ? offset : offset + 1);
    }
    const showsTable = moment.showsTable && this.state.table !== null;
    this.update({ showsTable, selected: moment.selected, asked: { ...NOTHING_ASKED, cells: moment.marked } });
  }

  /** Shows the grid that this place in the text belongs to. */
  showGridAt(offset: number): void {
    const { draft, report, gridIndex } = this.state;
    let index = 0;
    while (index + 1 < report.gridCount && (this.judge(draft, index).report.span?.end ?? offset) < offset) index++;
    if (index !== gridIndex) this.put({ ...this.sheet, gridIndex: index });
  }

  /** Rewrites the grid now shown. If the library refuses, the user is told why and nothing changes. */
  rewrite(write: (text: string, draft: Draft) => string, also: Partial<Draft> = {}): boolean {
    const { draft, report } = this.state;
    const { start = 0, end = draft.text.length } = report.span ?? {};
    try {
      // A grid that is laid out afresh must not run on from the line above.
      const [, gap = "", text = ""] = /^(\n*)([^]*)$/.exec(gridTextOf(this.state)) ?? [];
      this.change({ ...also, text: draft.text.slice(0, start) + gap + write(text, draft) + draft.text.slice(end) });
      return true;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.say(error.message);
      return false;
    }
  }

  /** Changes cells of the grid now shown, as one step of the history. */
  edit(edits: readonly Edit[]): boolean {
    const lacksGivens = this.state.report.cells.some(({ entry, given }) => entry === null && given !== null);
    const write = (text: string, draft: Draft) => {
      const edited = withEdits(text, edits, draft);
      return lacksGivens ? withGivens(edited, draft) : edited;
    };
    return this.rewrite(write);
  }

  /** Gives the grid now shown a puzzle, or takes it away. Either way its givens stay in the text. */
  setPuzzle(puzzle: string | undefined): void {
    this.rewrite((text, draft) => withGivens(text, { ...draft, puzzle: puzzle ?? draft.puzzle }), { puzzle });
  }

  private get moment(): Moment {
    const { batch, showsTable, selected, asked } = this.state;
    return { ...this.sheet, batch, showsTable, selected, marked: asked.cells };
  }

  private put({ id, name, draft, gridIndex }: Sheet, also: Partial<State> = {}, isBrought = false): void {
    const before = this.state;
    const judged = this.judge(draft, gridIndex);
    const isSameSheet = id === before.identity.id;
    const isSamePuzzle = draft.puzzle === before.draft.puzzle && draft.entries === before.draft.entries;
    const isSameGrid = isSameSheet && isSamePuzzle && judged.gridIndex === before.gridIndex;
    const { report } = judged;
    const stillMarked = shownMistakes(before).filter((at) => report.cells[indexOf(at)]?.entry);
    this.update({
      ...(isSameSheet ? {} : { identity: { id, name, isBrought }, selected: null }),
      draft,
      ...judged,
      alphabet: alphabetOf(draft, report, isSameGrid ? before.alphabet : null),
      advice: null,
      outlook: isSameGrid && report.status === before.report.status ? before.outlook : null,
      puzzleOutcome: isSamePuzzle ? before.puzzleOutcome : null,
      asked: { ...NOTHING_ASKED, cells: isSameGrid ? stillMarked : [] },
      chosen: null,
      isMarkingPrinted:
        before.isMarkingPrinted &&
        isSameSheet &&
        judged.gridIndex === before.gridIndex &&
        report.status !== "unreadable",
      badLink: null,
      ...also,
    });
  }

  private judge(draft: Draft, wanted: number): ReturnType<Reports["at"]> {
    if (this.reports?.draft !== draft) {
      this.reports?.close();
      this.reports = new Reports(draft);
    }
    return this.reports.at(wanted);
  }
}
