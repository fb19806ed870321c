// Keeps the store's table in step with the grid on the page, and does what the table's panels ask.
import { verdictOf } from "../../js/common/table.js";
import { type Sheet, isEmpty, newSheet } from "../store/draft.js";
import { ALL_ROWS } from "../store/state.js";
import type { Store } from "../store/store.js";
import { type JobRunner, startJobRunner } from "../worker/jobs.js";
import { Batch, type Settings } from "./batch.js";
import { MOST_FOR_SEVERAL_GRIDS, isLong } from "./limits.js";
import type { Source, TableRow } from "./table.js";

/** Thousands of small files would otherwise redraw the table at each. */
const REDRAW_MS = 100;

export class Batches {
  /** The batch that the grid on the page belongs to. */
  private active: Batch | undefined;
  /** The last that the worker was given. It is kept when another grid comes, so that Undo leads back to it. */
  private latest: Batch | undefined;
  private background: JobRunner | undefined;
  private shownId = "";

  constructor(
    private readonly store: Store,
    private readonly module: WebAssembly.Module,
  ) {
    store.watch(["identity", "draft", "gridIndex"], () => this.findBatchOfPage());
    store.watch(["files"], ({ files }) => {
      if (files) this.start(files, { format: "auto", isPaired: false }, newSheet());
    });
  }

  open(row: TableRow): void {
    const sheet = this.active?.sheetOf(row);
    if (!sheet) return this.store.say(`There is no grid to open. ${row.reason}`);
    this.store.show(sheet);
    this.store.update({ showsTable: false });
    // By itself, a puzzle with no answer is only unfinished, and an unlocked grid may be valid.
    const { report, draft } = this.store.state;
    if (verdictOf(report, draft) !== row.verdict) this.store.say(`In the table it is ${row.verdict}. ${row.reason}`);
  }

  /** One puzzle for all, or none. */
  setPuzzle(puzzle: string | undefined): void {
    if (this.active?.cover) return this.judgeAgain({ puzzle, isPaired: false });
    this.store.change({ puzzle });
    if (this.active?.rows.length === 1) this.open(this.active.rows[0]);
  }

  setPaired(isPaired: boolean): void {
    const cover = this.active?.cover;
    const text = this.file()?.content;
    const fitsTextarea = typeof text === "string" && text.length <= MOST_FOR_SEVERAL_GRIDS;
    if (isPaired || !cover || isEmpty(cover.draft) || !fitsTextarea) {
      return this.judgeAgain({ puzzle: undefined, isPaired });
    }
    this.stop();
    this.latest = undefined;
    this.store.show(cover);
    this.store.change({ text });
    this.findBatchOfPage();
    this.store.update({ showsTable: true });
  }

  stop(): void {
    if (typeof this.latest?.progress === "number") this.latest.progress = "stopped";
    this.background?.stop();
    this.publish();
  }

  /** The batch's one file, with its edits. */
  file(): Source | undefined {
    return this.active?.withEdits()[0];
  }

  /** The grid on the page belongs to the latest batch, is a batch by itself, or stands alone. */
  private findBatchOfPage(): void {
    const { store, latest, active: before } = this;
    const { sheet } = store;
    const { gridCount } = store.state.report;
    const isArrival = sheet.id !== this.shownId;
    this.shownId = sheet.id;
    if (latest?.isCover(sheet)) {
      this.active = latest;
      store.update({ showsTable: true });
    } else if (isLong(sheet.draft.text, gridCount)) {
      const { text, ...options } = sheet.draft;
      return this.start([{ name: sheet.name, content: text }], { ...options, isPaired: false }, sheet);
    } else if (latest?.holds(sheet)) {
      this.active = latest;
      latest.takeEdit(sheet);
      if (isArrival) store.update({ showsTable: false });
    } else {
      this.active = gridCount > 1 ? Batch.inTextarea(sheet) : undefined;
      // One grid's verdict must not be taken for that of them all.
      const startsOnTable = this.active !== undefined && sheet.gridIndex === 0;
      if (isArrival || !before || !this.active) store.update({ showsTable: startsOnTable, listing: ALL_ROWS });
    }
    this.publish();
  }

  private judgeAgain(changes: Partial<Settings>): void {
    const { active, store } = this;
    if (active) this.start(active.withEdits(), { ...active.settings, ...changes }, active.cover ?? store.sheet);
  }

  private start(sources: Source[], settings: Settings, cover: Sheet): void {
    const { store } = this;
    this.stop();
    const batch = (this.active = this.latest = new Batch(sources, settings, cover));
    // A worker of its own can be stopped in the middle of a file, and holds up no search.
    const background = (this.background = startJobRunner(this.module));
    if (!batch.isCover(store.sheet)) store.show(cover);
    store.update({ showsTable: true, listing: ALL_ROWS });
    this.publish();

    let drawn = performance.now();
    const onProgress = () => {
      if (performance.now() - drawn < REDRAW_MS) return;
      drawn = performance.now();
      this.publish();
    };
    batch
      .judgeAll(background, onProgress)
      .then(
        () => this.finish(batch),
        () => this.fail(batch),
      )
      .finally(() => background.stop());
  }

  private finish(batch: Batch): void {
    batch.progress = "done";
    this.publish();
    const [first] = batch.rows;
    const isOneGrid = batch.rows.length === 1 && first.part && !batch.settings.isPaired;
    if (isOneGrid && batch.isCover(this.store.sheet)) this.open(first);
  }

  private fail(batch: Batch): void {
    if (batch.progress === "stopped") return;
    batch.progress = "stopped";
    this.publish();
    this.store.say("The rest could not be checked, as this browser did not run the worker.");
  }

  private publish(): void {
    const { active, store } = this;
    const table = active && {
      rows: active.rows.slice(),
      current: active.indexOf(store.sheet),
      progress: active.progress,
      isInTextarea: active.cover === null,
      fileCount: active.sources.length,
      hasPuzzle: active.settings.puzzle !== undefined,
      isPaired: active.settings.isPaired,
    };
    store.update({ table: table ?? null });
  }
}
