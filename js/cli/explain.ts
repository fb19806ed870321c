// The lines of standard error that explain a verdict.
import type { Note, Position, Repair, Report, Span } from "hexadoku-validator";
import { lacksAnswer } from "../common/pairs.js";
import { indexOf } from "../common/position.js";
import { emptyCells, isEcho } from "../common/progress.js";
import { DOUBT_ABOUT_PUZZLE } from "../common/puzzle.js";
import {
  PUZZLE_WOULD_SETTLE,
  cells,
  describeChange,
  describeCompletion,
  describeMistake,
  describeMistakes,
  describeRepair,
} from "../common/suggestion.js";
import type { Advice } from "./advice.js";
import type { Arguments } from "./arguments.js";
import { type Grid, MOST_ADVISED } from "./grids.js";

type Settings = Pick<Arguments, "verbose" | "paired" | "output">;

/** Half of the grid. A longer repair is no slip, and its list would bury the other files' lines. */
const MOST_CHANGES_LISTED = 128;

/** A sentence, and the cell that it is about, if any. */
type Help = [sentence: string, at?: Position];

/** Gives the lines that explain each grid of one file. A note that holds for many grids is given once. */
export function explain(name: string, settings: Settings): (grid: Grid) => string[] {
  const notesOn = explainReading(name, settings);
  const at = (span: Span | null) => `${name}:${span?.line ?? 1}:${span?.column ?? 1}`;

  return ({ report, options, advice }) => {
    const hasPuzzle = options.puzzle !== undefined;
    const lines = report.problems.map(({ span, message }) => `${at(span)}: ${message}`);
    if (lacksAnswer(report)) return lines;
    if (report.truncated) lines.push(`${name}: note: There are more problems than these.`);
    const empty = advice?.empty ?? emptyCells(report);
    if (empty.length > 0) {
      lines.push(`${at(empty[0].span)}: The grid is unfinished, with ${cells(empty.length)} left to fill.`);
    }
    for (const [sentence, cell] of advice ? help(report, advice, hasPuzzle) : []) {
      lines.push(`${cell ? at(report.cells[indexOf(cell)].span) : name}: help: ${sentence}`);
    }

    const notes: string[] = [];
    if (hasPuzzle && isEcho(report)) {
      notes.push(`${settings.paired ? "An answer" : "The last grid"} has the puzzle's givens and nothing else.`);
    }
    if (!advice && report.status !== "valid") {
      notes.push(`Only the first ${MOST_ADVISED} grids that are not valid get help.`);
    }
    return [...lines, ...notesOn(report, notes)];
  };
}

/** Gives the lines for a report's notes, and for any `more`, that have not yet been given for this file. */
export function explainReading(name: string, settings: Settings): (report: Report, more?: string[]) => string[] {
  const noted = new Set<string>();
  return ({ notes }, more = []) => {
    const shown = notes.filter((note) => isShown(note, settings)).map(({ message }) => message);
    const fresh = [...shown, ...more].filter((message) => !noted.has(message));
    fresh.forEach((message) => noted.add(message));
    return fresh.map((message) => `${name}: note: ${message}`);
  };
}

function isShown({ code, doubtful }: Note, { verbose, paired, output }: Settings): boolean {
  // The file of `--puzzle` has had its notes under its own name.
  if (code === DOUBT_ABOUT_PUZZLE && !paired) return false;
  // Beside a table, the note on the task's judge would come for every solver that prints bare rows.
  return verbose || doubtful || (code === "task-judge-disagrees" && output === "plain");
}

function help(report: Report, advice: Advice, hasPuzzle: boolean): Help[] {
  return advice.empty.length > 0 ? helpToFinish(report, advice, hasPuzzle) : helpToRepair(advice.repair());
}

function helpToRepair(repair: Repair): Help[] {
  if (repair.outcome === "several") return [[describeRepair(repair)]];
  if (repair.changes.length > MOST_CHANGES_LISTED) {
    return [[`${cells(repair.changes.length)} differ from the solution. This may be the answer to another puzzle.`]];
  }
  return repair.changes.map((change) => [describeChange(change), change]);
}

function helpToFinish({ status }: Report, advice: Advice, hasPuzzle: boolean): Help[] {
  const completion = advice.completion();
  if (completion === "unique" || completion === "several") return [[describeCompletion(completion)]];
  const mistakes = advice.mistakes();
  // No entry is to blame, as with a fault in the list of characters, and the problems have said what is.
  if (mistakes.outcome === "not-applicable" && status === "invalid") return [];
  // With a puzzle, the mistakes can be settled where the completion ran out of steps.
  if (completion === "unknown" && mistakes.cells.length === 0) return [[describeCompletion(completion)]];

  const choice = mistakes.outcome === "several" ? " This is one." : "";
  const lead: Help[] = [[`${describeCompletion("none")} ${describeMistakes(mistakes)}${choice}`.trim()]];
  const wrong = mistakes.cells.map((cell): Help => [describeMistake(cell, mistakes.outcome), cell]);
  const isInDoubt = mistakes.outcome === "several" || mistakes.outcome === "unknown";
  const hint: Help[] = isInDoubt && !hasPuzzle ? [[`${PUZZLE_WOULD_SETTLE} Give it with --puzzle FILE.`]] : [];
  return [...lead, ...wrong, ...hint];
}
