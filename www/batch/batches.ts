// Keeps the store's table in step with the grid on the page, and does what the table's panels ask.
import { grade } from "hexadoku-validator";
import { type Sheet, isEmpty, newSheet, optionsOf } from "../store/draft.js";
import { ALL_ROWS, gridTextOf } from "../store/state.js";
import type { Store } from "../store/store.js";
import type { JobRunner } from "../worker/jobs.js";
import { TABLE } from "../words.js";
import { Batch } from "./batch.js";
import { editsSince, gridsOf } from "./edits.js";
import { MOST_FOR_SEVERAL_GRIDS, isLong } from "./limits.js";
import { BatchRunner } from "./runner.js";
import type { Settings, Source, TableRow } from "./table.js";

export class Batches {
  /** The batch that the grid on the page belongs to: the store's, or that of the text in the textarea. */
  private active: Batch | null = null;
  private readonly runner: BatchRunner;
  private shownId = "";
  /** By its id, the grids that a text of several had when it was first seen. */
  private readonly originals = new Map<string, string[]>();
  /** By its text, the name of a puzzle's file. */
  private readonly puzzleNames = new Map<string | undefined, string>();

  constructor(
    private readonly store: Store,
    module: WebAssembly.Module,
    standing: JobRunner,
  ) {
    const listeners = { onProgress: () => this.publish(), onEnd: (batch: Batch) => this.finish(batch) };
    this.runner = new BatchRunner(module, standing, listeners);
    store.watch(["identity", "draft", "gridIndex", "batch"], () => this.findBatchOfPage());
    store.watch(["files"], ({ files }) => files && this.add(files));
  }

  open(row: TableRow): void {
    const { store } = this;
    const sheet = this.active?.sheetOf(row);
    if (!sheet) return store.say(TABLE.noGrid(row.reason));
    store.show(sheet);
    store.update({ showsTable: false });
    // By itself, a puzzle with no answer is only unfinished, and an unlocked grid may be valid.
    const [{ verdict }] = grade(gridTextOf(store.state), optionsOf(store.state.draft));
    if (verdict !== row.verdict) store.say(TABLE.otherVerdict(row.verdict, row.reason));
  }

  /** From one of its rows, or from any other grid. */
  showTable(): void {
    const { store } = this;
    const cover = store.state.batch?.cover;
    if (!this.active && cover) store.show(cover);
    store.update({ showsTable: true });
  }

  close(): void {
    this.store.show(newSheet(), { batch: null });
  }

  /** One puzzle for all, or none. */
  setPuzzle(puzzle: string | undefined, name = ""): void {
    if (name) this.puzzleNames.set(puzzle, name);
    if (this.active?.cover) return this.change({ puzzle, isPaired: false });
    this.store.change({ puzzle });
    if (this.active?.rows.length === 1) this.open(this.active.rows[0]);
  }

  /** Judges everything again, as one step of the history. A short text goes back into the textarea if it can. */
  change(changes: Partial<Settings>): void {
    const { active, store } = this;
    if (!active) return;
    const batch = active.with(changes, active.cover ?? store.sheet);
    const { sources, settings } = batch;
    const [cover, text] = [batch.cover!, sources[0].content];
    const fitsTextarea = sources.length === 1 && typeof text === "string" && text.length <= MOST_FOR_SEVERAL_GRIDS;
    const hasOwnPuzzle = sources[0].edits?.some(({ puzzle }) => puzzle !== undefined);
    if (!fitsTextarea || hasOwnPuzzle || isEmpty(cover.draft) || settings.isPaired || settings.format !== "auto")
      return this.start(batch);
    store.show(cover, { batch: null });
    store.change({ text, puzzle: settings.puzzle });
    store.update({ showsTable: store.state.table !== null });
  }

  /** Puts the grid on the page by itself, if its text has others, so that a puzzle can apply to it alone. */
  setGridApart(): void {
    const { active, store } = this;
    const { draft, report, gridIndex } = store.state;
    if (report.gridCount === 1) return;
    const batch = active && !active.cover ? active.with({}, store.sheet).judgeNow() : null;
    const row = batch?.rows.find(({ grid }) => grid === gridIndex + 1);
    if (batch && row) store.show(batch.sheetOf(row)!, { batch });
    else store.open({ ...draft, text: gridTextOf(store.state) });
  }

  stop(): void {
    const { batch } = this.store.state;
    if (typeof batch?.progress === "number") batch.progress = "stopped";
    this.runner.attend(null);
    this.publish();
  }

  /** The batch's one file, with its edits. */
  file(): Source | undefined {
    return this.active?.withEdits()[0];
  }

  /** Late files join the table that is on the page. */
  private add(files: Source[]): void {
    const batch = this.active;
    if (batch) this.start(batch.joinedBy(files, batch.cover ?? this.store.sheet));
    else this.start(new Batch(files, { format: "auto", isPaired: false }, newSheet()));
  }

  private start(batch: Batch): void {
    this.store.show(batch.cover!, { batch, listing: ALL_ROWS });
  }

  /** The grid on the page belongs to the store's batch, is a batch by itself, or stands alone. */
  private findBatchOfPage(): void {
    const { store, active: before } = this;
    const { sheet } = store;
    const { batch, report } = store.state;
    const isArrival = sheet.id !== this.shownId;
    this.shownId = sheet.id;
    if (batch?.isCover(sheet)) {
      this.active = batch;
      store.update({ showsTable: true });
    } else if (isLong(sheet.draft.text, report.gridCount)) {
      const [source, settings] = [{ name: sheet.name, content: sheet.draft.text }, optionsOf(sheet.draft)];
      return store.update({ batch: new Batch([source], { ...settings, isPaired: false }, sheet), listing: ALL_ROWS });
    } else if (batch?.holds(sheet)) {
      this.active = batch;
      batch.takeEdit(sheet);
      if (isArrival) store.update({ showsTable: false });
    } else {
      this.active = report.gridCount > 1 && !sheet.draft.unconfirmed ? this.inTextarea(sheet) : null;
      // One grid's verdict must not be taken for that of them all.
      const startsOnTable = this.active !== null && sheet.gridIndex === 0;
      if (isArrival || !before || !this.active) store.update({ showsTable: startsOnTable, listing: ALL_ROWS });
    }
    this.runner.attend(batch);
    this.publish();
  }

  private inTextarea(sheet: Sheet): Batch {
    const grids = gridsOf(sheet.draft);
    if (!this.originals.has(sheet.id))
      this.originals.set(
        sheet.id,
        grids.map(({ text }) => text),
      );
    return Batch.inTextarea(sheet, editsSince(this.originals.get(sheet.id)!, grids));
  }

  private finish(batch: Batch): void {
    const { store } = this;
    this.publish();
    if (batch.progress === "stopped") return store.say(TABLE.noWorker);
    // A long file that turns out to hold one grid needs no table.
    const isOneGrid = batch.rows.length === 1 && batch.rows[0].part && isLong(batch.sources[0].content as string, 1);
    if (isOneGrid && !batch.settings.isPaired && batch.isCover(store.sheet)) this.open(batch.rows[0]);
  }

  private publish(): void {
    const { active, store } = this;
    const table = active && {
      rows: active.rows.slice(),
      current: active.indexOf(store.sheet),
      progress: active.progress,
      isInTextarea: active.cover === null,
      fileCount: active.sources.length,
      settings: active.settings,
      puzzleName: this.puzzleNames.get(active.settings.puzzle) ?? "",
    };
    store.update({ table });
  }
}
