// Some files, a row for each of their grids, and the edits that have been made to them.
import { grade } from "hexadoku-validator";
import { EMPTY_FOLDER, type Row, rowOf, rowOfFailure, rowOfPicture } from "../../js/common/table.js";
import { isPicture } from "../picture/decode.js";
import { type Draft, type Sheet, isSameDraft, newId, optionsOf } from "../store/draft.js";
import { readFile } from "../transfer/files.js";
import { TABLE } from "../words.js";
import { withEdit } from "./edits.js";
import { type GradingWorker, type Task, asEdited, overlap, rowsOf } from "./grading.js";
import type { Part, Settings, Source, Stretch, Table, TableRow } from "./table.js";

/** A part that has been on the page, under an id of its own. */
interface Opened extends Omit<Sheet, "gridIndex"> {
  source: number;
  part: Part;
  /** As it was when it was first opened. */
  original: Draft;
}

export class Batch {
  rows: TableRow[] = [];
  progress: Table["progress"] = 0;
  /** How many of the files have all their rows. */
  private judged = 0;
  private readonly opened = new Map<string, Opened>();

  /**
   * `cover` is on the page while no row is: the saved text that the batch was made of, or an empty one. A batch that
   * is just the text in the textarea has none.
   */
  constructor(
    readonly sources: Source[],
    readonly settings: Settings,
    readonly cover: Sheet | null,
  ) {}

  /** A short text of several grids is judged at once, and all its rows open that whole text. */
  static inTextarea({ id, name, draft }: Sheet, edits: Stretch[]): Batch {
    const source = { name, content: draft.text, lineEnd: draft.lineEnd, edits };
    const batch = new Batch([source], { ...optionsOf(draft), isPaired: false }, null).judgeNow();
    const part = { start: 0, end: draft.text.length, firstGrid: 1 };
    for (const row of batch.rows) row.part = part;
    batch.opened.set(id, { id, name, draft, original: draft, source: 0, part });
    return batch;
  }

  /** The same files with their edits, yet to be judged. */
  with(changes: Partial<Settings>, cover: Sheet): Batch {
    return new Batch(this.withEdits(), { ...this.settings, ...changes }, cover);
  }

  /** The same with more files below, but for those that it has already. A folder that comes again replaces its own. */
  joinedBy(files: Source[], cover: Sheet): Batch {
    const known = new Set(this.sources.map(({ stamp }) => stamp));
    const fresh = files.filter(({ stamp }) => stamp === undefined || !known.has(stamp));
    const paths = fresh.map(({ name }) => name).filter((name) => name.includes("/"));
    const isCurrent = ({ name }: Source) => !paths.some((path) => path === name || path.startsWith(`${name}/`));
    if (!this.sources.every(isCurrent)) {
      return new Batch([...this.withEdits().filter(isCurrent), ...fresh], this.settings, cover);
    }
    const joined = new Batch([...this.sources, ...fresh], this.settings, cover);
    if (!this.cover) return joined;
    [joined.rows, joined.judged] = [this.rows.slice(), this.judged];
    this.opened.forEach((opened, id) => joined.opened.set(id, { ...opened }));
    return joined;
  }

  /** For one short text. */
  judgeNow(): this {
    [this.rows, this.judged, this.progress] = [[...rowsOf(this.taskOf(0))], 1, "done"];
    return this;
  }

  /** Goes on from the first file that lacks rows, until it is aborted. It rejects if the worker is stopped or fails. */
  async judgeRest(background: GradingWorker, signal: AbortSignal, onProgress: () => void): Promise<void> {
    this.rows = this.rows.filter(({ source }) => source < this.judged);
    for (; this.judged < this.sources.length; this.judged++) {
      const index = this.judged;
      const rowWithoutText = await this.read(this.sources[index]);
      signal.throwIfAborted();
      if (rowWithoutText) {
        this.rows.push({ ...rowWithoutText, source: index, part: null });
        continue;
      }
      let slice = await background.run("startGrading", this.taskOf(index));
      for (; ; slice = await background.run("gradeMore", undefined)) {
        signal.throwIfAborted();
        for (const row of slice.rows) this.rows.push(row);
        this.progress = (index + slice.share) / this.sources.length;
        onProgress();
        if (slice.isLast) break;
      }
    }
    this.progress = "done";
  }

  isCover({ id, draft }: Sheet): boolean {
    return id === this.cover?.id && isSameDraft(draft, this.cover.draft);
  }

  holds({ id }: Sheet): boolean {
    return this.opened.has(id);
  }

  /** The row of a grid that is on the page, or -1. */
  indexOf({ id, gridIndex }: Sheet): number {
    const part = this.opened.get(id)?.part;
    return part ? this.rows.findIndex((row) => row.part === part && row.grid === part.firstGrid + gridIndex) : -1;
  }

  /** A row as a grid for the page, with any edits made so far. */
  sheetOf({ source, part, grid }: TableRow): Sheet | null {
    if (!part) return null;
    const { id, name, draft } = [...this.opened.values()].find((it) => it.part === part) ?? this.open(source, part);
    return { id, name, draft, gridIndex: grid - part.firstGrid };
  }

  /** Judges again only the part that has changed. */
  takeEdit({ id, draft }: Sheet): void {
    const opened = this.opened.get(id);
    if (!opened || opened.draft === draft) return;
    opened.draft = draft;
    const first = this.rows.findIndex(({ part }) => part === opened.part);
    let count = 1;
    while (this.rows[first + count]?.part === opened.part) count++;
    this.rows.splice(first, count, ...this.judge(opened));
  }

  /** The files as they now are. */
  withEdits(): Source[] {
    const isChanged = ({ draft, original }: Opened) => draft.text !== original.text || draft.puzzle !== original.puzzle;
    const edited = [...this.opened.values()].filter(isChanged);
    const sources = this.sources.slice();
    for (const { source, part, draft } of edited.sort((a, b) => b.part.start - a.part.start)) {
      const ownPuzzle = this.puzzleOfTable(part) === undefined ? draft.puzzle : part.ownPuzzle;
      sources[source] = withEdit(sources[source], part, draft.text, ownPuzzle);
    }
    return sources;
  }

  /** Puts a file's text in its place, or gives its row if it has none. */
  private async read(source: Source): Promise<Row | null> {
    const { name, content } = source;
    if (typeof content === "string") return null;
    if (content === null) return rowOfFailure(name, EMPTY_FOLDER);
    if (content instanceof File && isPicture(content)) return rowOfPicture(name);
    const read = content instanceof File && (await readFile(content));
    if (!read) return rowOfFailure(name, TABLE.cannotOpen);
    [source.content, source.lineEnd] = [read.text, read.lineEnd];
    return null;
  }

  private taskOf(source: number): Task {
    const { name, content, edits = [] } = this.sources[source];
    return { name, source, text: content as string, edits, settings: this.settings };
  }

  private puzzleOfTable(part: Part): string | undefined {
    return this.settings.isPaired ? part.puzzle : this.settings.puzzle;
  }

  private open(source: number, part: Part): Opened {
    const { name: file, content, lineEnd } = this.sources[source];
    const { format, blank, entries } = this.settings;
    const text = (content as string).slice(part.start, part.end);
    const name = text === content ? file : TABLE.grid(file, part.firstGrid);
    const draft = { text, format, blank, entries, lineEnd, puzzle: this.puzzleOfTable(part) ?? part.ownPuzzle };
    const opened = { id: newId(), name, draft, original: draft, source, part };
    this.opened.set(opened.id, opened);
    return opened;
  }

  /** The table keeps to its own puzzle, if it has one, even if the grid on the page is unlocked. */
  private judge({ draft, original, source, part }: Opened): TableRow[] {
    const { name, edits = [] } = this.sources[source];
    // In pairs, a part with no puzzle is itself a puzzle that was left without an answer.
    const paired = this.settings.isPaired && part.puzzle === undefined;
    const puzzle = paired ? undefined : (this.puzzleOfTable(part) ?? draft.puzzle);
    const isEdited = !isSameDraft({ ...draft, puzzle }, original) || edits.some((edit) => overlap(edit, part));
    return Array.from(grade(draft.text, { ...optionsOf(draft), puzzle, paired }), (graded) => ({
      ...(isEdited ? asEdited(rowOf(name, graded)) : rowOf(name, graded)),
      grid: part.firstGrid + graded.grid - 1,
      source,
      part,
    }));
  }
}
