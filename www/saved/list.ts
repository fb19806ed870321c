// The list of saved grids, and all that can be done with it, in the terms of a panel.
import { type Report, grade } from "hexadoku-validator";
import { MOST_AT_ONCE } from "../batch/limits.js";
import { type Draft, isSameDraft, newId, newSheet, optionsOf } from "../store/draft.js";
import { Reports } from "../store/reports.js";
import type { Store } from "../store/store.js";
import { SAVED } from "../words.js";
import { type SavedGrid, isBackup, readBackup, readGrid, toBackup } from "./forms.js";
import type { Keeper } from "./keeper.js";
import { nameOf } from "./naming.js";
import type { GridStorage, Unreadable } from "./storage.js";

export interface GridRow {
  id: string;
  name: string;
  changed: number;
  /** Of the grid that is shown when it is opened. A long text is judged only then. */
  status: Report["status"] | "dead-end" | "unconfirmed" | "long";
  report: Report;
  gridIndex: number;
  isUnsaved: boolean;
}

export type Row = (GridRow | Unreadable) & { isDeleted?: boolean };

export class GridList {
  readonly isBackup = isBackup;
  /** What was deleted stays in the list, and can be put back, until the page is closed. */
  private readonly deleted = new Map<Row, () => boolean>();

  constructor(
    private readonly store: Store,
    private readonly storage: GridStorage,
    private readonly keeper: Keeper,
  ) {}

  rows(): Row[] {
    // Undo may have brought one back.
    for (const row of this.deleted.keys()) if (this.storage.find(row.id)) this.deleted.delete(row);
    const { grids, unreadable } = this.storage.list();
    const rows = [...unreadable, ...grids.map((grid) => this.describe(grid)), ...this.deleted.keys()];
    const time = (row: Row) => ("changed" in row ? row.changed : Number.MAX_SAFE_INTEGER);
    return rows.sort((a, b) => time(b) - time(a));
  }

  open({ id }: Row): void {
    const grid = this.storage.find(id);
    if (grid) this.store.show(grid);
  }

  /** Says whether the name could be saved. */
  rename({ id }: Pick<Row, "id">, name: string): boolean {
    const isRenamed = this.storage.amend(id, { name: name.trim() });
    this.keeper.followStorage();
    return isRenamed;
  }

  delete(row: Row): void {
    this.deleted.set({ ...row, isDeleted: true }, this.storage.remove(row.id));
    if (row.id === this.store.state.identity.id) this.store.show(newSheet());
    this.keeper.followStorage();
  }

  /** Says whether it could be put back. */
  restore(row: Row): boolean {
    const isRestored = this.deleted.get(row)?.() ?? false;
    if (isRestored) this.deleted.delete(row);
    this.keeper.followStorage();
    return isRestored;
  }

  backup(): string {
    const { grids, unreadable } = this.storage.list();
    const records = unreadable.map(({ record }) => record);
    return toBackup(grids, records);
  }

  /** Adds the grids of a backup that the list lacks, and says what came of it. Nothing is replaced. */
  load(backup: string): string {
    const records = readBackup(backup);
    if (typeof records === "string") return SAVED.badBackup[records];
    const present = this.storage.list().grids;
    const read = records.map((fields) => readGrid(newId(), fields)).filter((grid) => typeof grid !== "string");
    const missing = read.filter(
      ({ name, created, draft }) =>
        !present.some((grid) => (grid.name === name || grid.created === created) && isSameDraft(grid.draft, draft)),
    );
    for (const grid of missing) this.storage.save(grid);
    this.keeper.followStorage();
    return SAVED.loaded(missing.length, read.length - missing.length, records.length - read.length);
  }

  private describe(grid: SavedGrid): GridRow {
    const { id, changed } = grid;
    const reports = new Reports(grid.draft);
    const name = nameOf(grid, reports.at(0).report);
    const { report, gridIndex } = reports.at(grid.gridIndex);
    reports.close();
    const status = statusOf(grid.draft, report);
    return { id, name, changed, status, report, gridIndex, isUnsaved: this.storage.unsaved.has(id) };
  }
}

function statusOf(draft: Draft, report: Report): GridRow["status"] {
  if (draft.text.length > MOST_AT_ONCE) return "long";
  if (draft.unconfirmed) return "unconfirmed";
  if (report.status !== "incomplete") return report.status;
  const [{ isDeadEnd }] = grade(draft.text.slice(report.span?.start, report.span?.end), optionsOf(draft));
  return isDeadEnd ? "dead-end" : "incomplete";
}
