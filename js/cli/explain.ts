// The lines of standard error that explain a verdict.
import type { Advice, Grade, Note, Position, Report, Span } from "hexadoku-validator";
import { indexOf } from "../common/position.js";
import { DOUBT_ABOUT_PUZZLE } from "../common/puzzle.js";
import {
  cells,
  describeChange,
  describeCompletion,
  describeMistake,
  describeMistakes,
  describeChoiceOfRepairs,
} from "../common/suggestion.js";
import { type AdviceWithHint, MOST_ADVISED } from "./advice.js";
import type { Arguments } from "./arguments.js";

/** A sentence, and the cell that it is about, if any. */
type Help = [sentence: string, at?: Position];

/** Gives the lines that explain each grid of one file. A note that holds for many grids is given once. */
export function explain(
  name: string,
  settings: Arguments,
): (grade: Grade, report: Report, advice: AdviceWithHint | null) => string[] {
  const notesOn = explainReading(name, settings);
  const at = (span: Span | null) => `${name}:${span?.line ?? 1}:${span?.column ?? 1}`;
  const spanOf = (report: Report, cell: Position) => report.cells[indexOf(cell)]?.span ?? null;
  const hasPuzzle = settings.paired || settings.options.puzzle !== undefined;

  return ({ status, reason, isEcho }, report, advice) => {
    const lines = report.problems.map(({ span, message }) => `${at(span)}: ${message}`);
    if (report.problems[0]?.code === "no-answer") return lines;
    if (report.truncated) lines.push(`${name}: note: There are more problems than these.`);
    const empty = advice?.empty ?? [];
    if (empty.length > 0) {
      lines.push(`${at(spanOf(report, empty[0]))}: The grid is unfinished, with ${cells(empty.length)} left to fill.`);
    } else if (status === "incomplete") {
      lines.push(`${at(report.cells.find(({ entry }) => entry === null)?.span ?? null)}: ${reason}`);
    }
    for (const [sentence, cell] of advice ? help(report, advice, hasPuzzle) : []) {
      lines.push(`${cell ? at(spanOf(report, cell)) : name}: help: ${sentence}`);
    }
    for (const sentence of advice?.hint ?? []) lines.push(`${name}: hint: ${sentence}`);

    const notes: string[] = [];
    if (isEcho)
      notes.push(`${settings.paired ? "An answer" : "The last grid"} has the puzzle's givens and nothing else.`);
    if (!advice && status !== "valid") notes.push(`Only the first ${MOST_ADVISED} grids that are not valid get help.`);
    return [...lines, ...notesOn(report.notes, notes)];
  };
}

/** Gives the lines for a grid's notes, and for any `more`, that have not yet been given for this file. */
export function explainReading(name: string, settings: Arguments): (notes: Note[], more?: string[]) => string[] {
  const noted = new Set<string>();
  return (notes, more = []) => {
    const shown = notes.filter((note) => isShown(note, settings)).map(({ message }) => message);
    const fresh = [...shown, ...more].filter((message) => !noted.has(message));
    fresh.forEach((message) => noted.add(message));
    return fresh.map((message) => `${name}: note: ${message}`);
  };
}

function isShown({ code, doubtful }: Note, { verbose, paired, output }: Arguments): boolean {
  // The file of `--puzzle` has had its notes under its own name.
  if (code === DOUBT_ABOUT_PUZZLE && !paired) return false;
  // A table has the note on the task's judge as the reason of its row.
  return verbose || doubtful || (code === "task-judge-disagrees" && output === "plain");
}

function help(report: Report, advice: Advice, hasPuzzle: boolean): Help[] {
  if (advice.isOfOtherPuzzle)
    return [["Most of the puzzle's entries differ. This may be the answer to another puzzle."]];
  return advice.empty.length > 0 ? helpToFinish(report, advice, hasPuzzle) : helpToRepair(advice);
}

function helpToRepair({ repair, mistakes }: Advice): Help[] {
  const { outcome, cells: wrong } = mistakes;
  if (repair.outcome === "several") return [[describeChoiceOfRepairs(repair)]];
  if (repair.outcome === "unique") return repair.changes.map((change) => [describeChange(change), change]);
  if (wrong.length === 0) return [];
  const lead = `${describeMistakes(mistakes)} ${outcome === "unique" ? "--reveal tells the right ones." : "This is one."}`;
  return [[lead], ...wrong.map((cell): Help => [describeMistake(cell, outcome), cell])];
}

function helpToFinish({ status }: Report, advice: Advice, hasPuzzle: boolean): Help[] {
  const completion = advice.completion.outcome;
  if (completion === "unique" || completion === "several") return [[describeCompletion(completion)]];
  const { mistakes } = advice;
  // No entry is to blame, as with a fault in the list of characters, and the problems have said what is.
  if (mistakes.outcome === "not-applicable" && status === "invalid") return [];
  // With a puzzle, the mistakes can be settled where the completion ran out of steps.
  if (completion === "unknown" && mistakes.cells.length === 0) return [[describeCompletion(completion)]];

  const choice = mistakes.outcome === "several" ? " This is one." : "";
  const lead: Help[] = [[`${describeCompletion("none")} ${describeMistakes(mistakes)}${choice}`.trim()]];
  const wrong = mistakes.cells.map((cell): Help => [describeMistake(cell, mistakes.outcome), cell]);
  const isInDoubt = mistakes.outcome === "several" || mistakes.outcome === "unknown";
  const hint: Help[] =
    isInDoubt && !hasPuzzle ? [["The puzzle would settle which entries are wrong. Give it with --puzzle FILE."]] : [];
  return [...lead, ...wrong, ...hint];
}
