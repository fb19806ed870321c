// Some files, a row for each of their grids, and the edits that have been made to them.
import { answersIn } from "../../js/common/answers.js";
import { rowOf, rowOfFailure } from "../../js/common/table.js";
import { type Draft, type Sheet, isSameDraft, newId } from "../store/draft.js";
import { readFile } from "../transfer/files.js";
import type { JobRunner } from "../worker/jobs.js";
import type { Part, Source, Table, TableRow } from "./table.js";

export interface Settings extends Omit<Draft, "text"> {
  isPaired: boolean;
}

/** A part that has been on the page, under an id of its own. */
interface Opened extends Omit<Sheet, "gridIndex"> {
  source: number;
  part: Part;
}

export class Batch {
  rows: TableRow[] = [];
  progress: Table["progress"] = 0;
  private readonly opened = new Map<string, Opened>();

  /** `cover` is on the page while no row is: the saved text that the batch was made of, or an empty one. */
  constructor(
    readonly sources: Source[],
    readonly settings: Settings,
    readonly cover: Sheet | null,
  ) {}

  /** A short text of several grids is a batch by itself, and is judged at once. */
  static inTextarea({ id, name, draft }: Sheet): Batch {
    const batch = new Batch([{ name, content: draft.text }], { ...draft, isPaired: false }, null);
    const opened = { id, name, draft, source: 0, part: { start: 0, end: draft.text.length, firstGrid: 1 } };
    batch.opened.set(id, opened);
    batch.rows = batch.judge(opened);
    batch.progress = "done";
    return batch;
  }

  /** It rejects if the worker is stopped or fails. */
  async judgeAll(background: JobRunner, onProgress: () => void): Promise<void> {
    const { isPaired, ...options } = this.settings;
    for (const [index, source] of this.sources.entries()) {
      const { name } = source;
      const content = source.content instanceof File ? await readFile(source.content) : source.content;
      if (content instanceof Error) {
        this.rows.push({ ...rowOfFailure(name, content.message), source: index, part: null });
        continue;
      }
      source.content = content;
      let slice = await background.run("startGrading", { name, source: index, content, options, isPaired });
      for (; ; slice = await background.run("gradeMore", undefined)) {
        for (const row of slice.rows) this.rows.push(row);
        this.progress = (index + slice.share) / this.sources.length;
        onProgress();
        if (slice.isLast) break;
      }
    }
  }

  isCover({ id, draft }: Sheet): boolean {
    return id === this.cover?.id && isSameDraft(draft, this.cover.draft);
  }

  holds(sheet: Sheet): boolean {
    return this.opened.has(sheet.id) || this.isCover(sheet);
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
    const lastFirst = [...this.opened.values()].sort((a, b) => b.part.start - a.part.start);
    const sources = this.sources.map((source) => ({ ...source }));
    for (const { source, part, draft } of lastFirst) {
      const text = sources[source].content as string;
      sources[source].content = text.slice(0, part.start) + draft.text + text.slice(part.end);
    }
    return sources;
  }

  private open(source: number, part: Part): Opened {
    const { name: file, content } = this.sources[source];
    const { format, blank, entries, puzzle } = this.settings;
    const text = (content as string).slice(part.start, part.end);
    const name = text === content ? file : [file, `grid ${part.firstGrid}`].filter(Boolean).join(", ");
    const draft = { text, format, blank, entries, puzzle: part.puzzle ?? puzzle };
    const opened = { id: newId(), name, draft, source, part };
    this.opened.set(opened.id, opened);
    return opened;
  }

  /** The table keeps to the batch's puzzle, even if the grid on the page is unlocked. */
  private judge({ draft, source, part }: Opened): TableRow[] {
    const puzzle = part.puzzle ?? this.settings.puzzle;
    // In pairs, a part with no puzzle is itself a puzzle that was left without an answer.
    const isReadInPairs = this.settings.isPaired && puzzle === undefined;
    return Array.from(answersIn(draft.text, { ...draft, puzzle }, isReadInPairs), (answer) => ({
      ...rowOf(this.sources[source].name, answer),
      grid: part.firstGrid + answer.number - 1,
      source,
      part,
    }));
  }
}
