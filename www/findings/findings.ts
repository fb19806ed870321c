// A report's problems, gathered by the cell that causes them: one typo breaks a row, a column and a box.
import { type Position, type Problem, type Report, type Unit, quoteEntry } from "hexadoku-validator";
import { indexOf, isSameCell } from "../../js/common/position.js";
import { describeChange, describeMistake } from "../../js/common/suggestion.js";
import type { State } from "../store/state.js";

export interface Finding {
  /** The cell to change; `null` for a fault in the layout. */
  culprit: Position | null;
  problems: Problem[];
}

/** The report's own problems. Why a grid that breaks no rule is lost is a hint, and waits until it is asked for. */
export function problemsOf({ report, advice, asked }: State): Problem[] {
  if (report.problems[0]?.code === "empty-text" || advice?.isOfOtherPuzzle) return [];
  const reason = advice?.completion?.reason;
  if (report.problems.length > 0 || !reason) return report.problems;
  return asked.count && advice.mistakes?.outcome === "unknown" ? [reason] : [];
}

/** The problem of a cell that differs from the puzzle. */
export function changedGivenOf({ problems }: Finding): Problem | undefined {
  return problems.find(({ code }) => code === "given-changed");
}

/** A miscopied given comes first, since the rest may follow from it. Then the changes of a repair, in reading order. */
export function findingsOf(state: State): Finding[] {
  const { report, advice } = state;
  const changes = advice?.repair?.changes ?? [];
  const blamed = new Set([...changes, ...(advice?.mistakes?.cells ?? [])].map(indexOf));
  const findings = new Map<number | Problem, Finding>(
    changes.map(({ row, column }) => [indexOf({ row, column }), { culprit: { row, column }, problems: [] }]),
  );
  for (const problem of problemsOf(state)) {
    const culprits = problem.cells.filter((cell) => blamed.has(indexOf(cell)));
    for (const culprit of culprits.length > 0 ? culprits : [suspectOf(problem, report)]) {
      const key = culprit ? indexOf(culprit) : problem;
      if (!findings.has(key)) findings.set(key, { culprit, problems: [] });
      findings.get(key)!.problems.push(problem);
    }
  }
  const all = [...findings.values()];
  return [...all.filter(changedGivenOf), ...all.filter((finding) => !changedGivenOf(finding))];
}

/** Until a search knows better, the cell that the problem points at. */
function suspectOf({ cells, span }: Problem, report: Report): Position | null {
  return cells.find((cell) => report.cells[indexOf(cell)].span?.start === span?.start) ?? cells[0] ?? null;
}

/** An entry that is none of the 16 repeats nowhere, yet its row, column and box each lack one. */
export function withUnitsToLight(problem: Problem): Problem {
  if (problem.units.length > 0 || problem.cells.length !== 1) return problem;
  const [{ row, column }] = problem.cells;
  const box = 4 * Math.floor((row - 1) / 4) + Math.ceil(column / 4);
  const units: Unit[] = [
    { kind: "row", number: row },
    { kind: "column", number: column },
    { kind: "box", number: box },
  ];
  return { ...problem, units };
}

export function involves(problems: readonly Problem[], at: Position): boolean {
  return problems.some(({ cells }) => cells.some((cell) => isSameCell(cell, at)));
}

/** `null` where the problem, or the sentence of a one-cell fix, says it all. */
export function headingOf(finding: Finding, { advice, asked }: State): string | null {
  const { culprit, problems } = finding;
  const isBrief = advice?.isSecret === true;
  const repair = advice?.repair;
  const change = repair?.changes.find((change) => isSameCell(change, culprit));
  if (repair && change) {
    const changedGiven = changedGivenOf(finding);
    if (changedGiven && isBrief) return changedGiven.message;
    const isWithheld = repair.outcome === "several" || (isBrief && !isSameCell(change, asked.hint));
    if (isWithheld) return describeMistake({ ...change, entry: change.from, right: null }, repair.outcome);
    return repair.changes.length > 1 ? describeChange(change) : null;
  }
  const { entry } = problems[0];
  return problems.length > 1 && entry !== null ? `${quoteEntry(entry)} is out of place.` : null;
}
