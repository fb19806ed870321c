// The text that a `<hexadoku-grid>` holds, and the edits to it.
import type { Options, Position, Report } from "#glue";
import { indexOf } from "../common/position.js";
import { check, toTaskFormat } from "../index.js";
import { CELLS } from "../view/geometry.js";

type Board = (string | null)[];

/** A text, and the cell whose edit parts it from the next. */
interface Step {
  text: string;
  at: Position | null;
}

export class Answer {
  private readonly steps: Record<"undo" | "redo", Step[]> = { undo: [], redo: [] };

  constructor(private text: string) {}

  get isEdited(): boolean {
    return this.steps.undo.length > 0;
  }

  /** With its givens. A text with a fault that writing it anew could hide stays as it was given. */
  value(options: Options): string {
    if (this.text.trim() === "") return written(check(Array<null>(CELLS).fill(null), options));
    const report = check(this.text, options);
    const lacksGiven = report.cells.some(({ entry, given }) => entry === null && given !== null);
    const isKept = report.status === "unreadable" || (report.status === "invalid" && !lacksGiven);
    return isKept ? this.text : written(report);
  }

  /** Says whether that changed the cell. */
  setCell(at: Position, entry: string | null, options: Options): boolean {
    const report = check(this.value(options), options);
    const board = boardOf(report);
    if (board[indexOf(at)] === entry) return false;
    this.replace(written(report, board.with(indexOf(at), entry)), at);
    return true;
  }

  /** Says whether the text is a grid. */
  paste(text: string, options: Options): boolean {
    const report = check(text, options);
    if (report.status === "unreadable") return false;
    this.replace(written(report), null);
    return true;
  }

  private replace(text: string, at: Position | null): void {
    this.steps.undo.push({ text: this.text, at });
    this.steps.redo = [];
    this.text = text;
  }

  /** Gives the step that was taken, if there was one. */
  step(way: "undo" | "redo"): Step | undefined {
    const step = this.steps[way].pop();
    if (!step) return undefined;
    this.steps[way === "undo" ? "redo" : "undo"].push({ text: this.text, at: step.at });
    this.text = step.text;
    return step;
  }
}

function boardOf({ cells }: Report): Board {
  return Array.from({ length: CELLS }, (_, cell) => cells[cell]?.entry ?? cells[cell]?.given ?? null);
}

/** The task's format lists the entries, so that no empty cell can pass for one. */
function written(report: Report, board = boardOf(report)): string {
  try {
    return toTaskFormat(board, { entries: report.entries });
  } catch (error) {
    // It cannot spell Greek letters or emoji.
    if (error instanceof RangeError) return JSON.stringify(board);
    throw error;
  }
}
