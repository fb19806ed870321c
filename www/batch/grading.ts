// The rows of a file. The worker gives them a slice of time at a go, so that the page can show how far it has got.
import { type Grade, type GradeOptions, type Options, type Report, check, grade } from "hexadoku-validator";
import { type Row, rowOf } from "../../js/common/table.js";
import type { Background } from "../worker/background.js";
import { TABLE } from "../words.js";
import { MOST_AT_ONCE } from "./limits.js";
import type { Edit, Part, Settings, Stretch, TableRow } from "./table.js";

const SLICE_MS = 150;
/** Above a grid's first cell there may be a rule, labels and a list. */
const MOST_LINES_ABOVE = 4;

export interface Task {
  name: string;
  source: number;
  text: string;
  edits: Edit[];
  settings: Settings;
}

export interface Slice {
  rows: TableRow[];
  /** How much of the file is behind, from 0 to 1. */
  share: number;
  isLast: boolean;
}

function gradeOptionsOf({ isPaired, puzzle, ...options }: Settings): GradeOptions {
  return isPaired ? { ...options, paired: true } : { ...options, puzzle };
}

/** A verdict on what the teacher has changed must not pass for one on what was handed in. */
export function asEdited(row: Row): Row {
  return { ...row, reason: `${TABLE.edited} ${row.reason}`.trim() };
}

export function overlap(a: Stretch, b: Stretch | null): boolean {
  return b !== null && a.start < b.end && b.start < a.end;
}

export function* rowsOf({ name, source, text, edits, settings }: Task): Generator<TableRow> {
  const hasText = /\S/.test(text);
  const options = gradeOptionsOf(settings);
  for (const graded of grade(text, options)) {
    const edit = edits.find((edit) => overlap(edit, graded.span) || overlap(edit, graded.puzzleSpan));
    const part = hasText ? partOf(text, graded, settings) : null;
    let row = rowOf(name, graded);
    if (part && edit?.puzzle !== undefined && !options.paired && options.puzzle === undefined) {
      const [againstOwn] = grade(text.slice(part.start, part.end), { ...options, puzzle: edit.puzzle });
      row = { ...rowOf(name, againstOwn), grid: graded.grid };
    }
    yield { ...(edit ? asEdited(row) : row), source, part: part && { ...part, ownPuzzle: edit?.puzzle } };
  }
}

export type GradingWorker = Pick<Background<{ startGrading: typeof startGrading; gradeMore: typeof gradeMore }>, "run">;

let job: { rows: Iterator<TableRow>; length: number };

export function startGrading(task: Task): Slice {
  job = { rows: rowsOf(task), length: task.text.length };
  return gradeMore();
}

export function gradeMore(): Slice {
  const [rows, begun] = [[] as TableRow[], performance.now()];
  do {
    const { done, value } = job.rows.next();
    if (done) return { rows, share: 1, isLast: true };
    rows.push(value);
  } while (performance.now() - begun < SLICE_MS);
  return { rows, share: (rows.at(-1)!.part?.end ?? 0) / job.length, isLast: false };
}

function partOf(text: string, { grid, span, puzzleSpan }: Grade, { format, blank, entries }: Settings): Part | null {
  let { start, end } = span!;
  while (start > 0 && text[start] === "\n") start++;
  if (end - start > MOST_AT_ONCE) {
    const inner = excerpt(text.slice(start, end), { format, blank, entries });
    if (!inner) return null;
    [start, end] = [start + inner.start, start + inner.end];
  }
  return { start, end, firstGrid: grid, puzzle: puzzleSpan ? text.slice(puzzleSpan.start, puzzleSpan.end) : undefined };
}

/** The lines of a grid that is buried in a long log, if they read the same without it. */
function excerpt(text: string, options: Options): Stretch | null {
  const report = check(text, options);
  const spans = report.cells.flatMap(({ span }) => span ?? []);
  if (spans.length === 0) return null;
  const reading = ({ status, cells }: Report) => JSON.stringify([status, cells.map(({ entry }) => entry)]);
  const lineEnd = text.indexOf("\n", spans.at(-1)!.end);
  const end = lineEnd < 0 ? text.length : lineEnd;
  let start = spans[0].start + 1;
  for (let above = 0; above <= MOST_LINES_ABOVE; above++) {
    start = start < 2 ? 0 : text.lastIndexOf("\n", start - 2) + 1;
    if (end - start > MOST_AT_ONCE) break;
    if (reading(check(text.slice(start, end), options)) === reading(report)) return { start, end };
  }
  return null;
}
