// Judges the grids of a file, a slice of time at a go, so that the page can show how far it has got.
import { type Options, type Report, check } from "hexadoku-validator";
import { type Answer, answersIn } from "../../js/common/answers.js";
import { rowOf } from "../../js/common/table.js";
import { MOST_AT_ONCE, isLong } from "./limits.js";
import type { Part, TableRow } from "./table.js";

const SLICE_MS = 150;
/** Above a grid's first cell there may be a rule, labels and a list. */
const MOST_LINES_ABOVE = 4;

export interface Task {
  name: string;
  source: number;
  content: string | Report;
  options: Options;
  isPaired: boolean;
}

export interface Slice {
  rows: TableRow[];
  /** How much of the file is behind, from 0 to 1. */
  share: number;
  isLast: boolean;
}

let slices: Iterator<Slice>;

export function startGrading(task: Task): Slice {
  slices = slicesOf(task);
  return gradeMore();
}

export function gradeMore(): Slice {
  return slices.next().value;
}

function* slicesOf({ name, source, content, options, isPaired }: Task): Generator<Slice> {
  const text = typeof content === "string" ? content : "";
  const whole: Part = { start: 0, end: text.length, firstGrid: 1 };
  let [rows, begun] = [[] as TableRow[], performance.now()];
  for (const answer of answersIn(content, options, isPaired)) {
    const { gridCount, span } = answer.report;
    const part = !/\S/.test(text) ? null : isPaired || isLong(text, gridCount) ? partOf(text, answer, isPaired) : whole;
    rows.push({ ...rowOf(name, answer), source, part });
    // The rows of a short file cross together, or they would no longer share their part.
    if (part === whole || performance.now() - begun < SLICE_MS) continue;
    yield { rows, share: (span?.end ?? 0) / text.length, isLast: false };
    [rows, begun] = [[], performance.now()];
  }
  yield { rows, share: 1, isLast: true };
}

function partOf(text: string, answer: Answer, isPaired: boolean): Part | null {
  const end = answer.report.span?.end ?? text.length;
  let start = answer.report.span?.start ?? 0;
  while (text[start] === "\n") start++;
  const stretch = end - start > MOST_AT_ONCE ? excerpt(text, answer) : { start, end };
  return (
    stretch && {
      ...stretch,
      firstGrid: answer.number,
      puzzle: isPaired ? (answer.options.puzzle as string | undefined) : undefined,
    }
  );
}

/** The lines of a grid that is buried in a long log, if they read the same without it. */
function excerpt(text: string, { report, options }: Answer): Pick<Part, "start" | "end"> | null {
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
