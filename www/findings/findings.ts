// A report's problems, gathered by the cell that causes them: one typo breaks a row, a column and a box.
import type { Position, Problem, Report, Unit } from "hexadoku-validator";
import { indexOf, isSameCell } from "../../js/common/position.js";
import type { State } from "../store/state.js";
import { FINDINGS } from "../words.js";

export interface Finding {
  /** The cell to change; `null` for a fault in the layout. */
  culprit: Position | null;
  problems: Problem[];
}

const OF_ENTRIES: Problem["code"][] = ["repeat", "given-changed", "extra-entry"];

/** The report's own problems. Why a grid that breaks no rule is lost is a hint, and waits until it is asked for. */
export function problemsOf(state: State): Problem[] {
  const { report, advice, asked } = state;
  // It may be a misreading that breaks a rule.
  if (state.draft.unconfirmed)
    return report.status === "unreadable" ? report.problems.filter(({ code }) => !OF_ENTRIES.includes(code)) : [];
  if (report.problems[0]?.code === "empty-text" || advice?.isOfOtherPuzzle) return [];
  const reason = advice?.completion?.reason;
  if (report.problems.length > 0 || !reason) return report.problems;
  return asked.count && advice.mistakes?.outcome === "unknown" ? [reason] : [];
}

/** The problem of a cell that differs from the puzzle. */
export function changedGivenOf({ problems }: Finding): Problem | undefined {
  return problems.find(({ code }) => code === "given-changed");
}

/** A fault in the layout or a miscopied given comes first, since the rest may follow from it. */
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
  const isCause = (finding: Finding) => !finding.culprit || changedGivenOf(finding) !== undefined;
  return [...findings.values()].sort((a, b) => Number(isCause(b)) - Number(isCause(a)));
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

/** Whether the right entry of a finding's cell takes a tap. */
export function isWithheld(finding: Finding, { advice, asked }: State): boolean {
  const isAsked = finding.culprit !== null && isSameCell(finding.culprit, asked.entryOf);
  return advice?.isSecret === true && !isAsked && !changedGivenOf(finding);
}

/** The one sentence that tells a finding. */
export function sentenceOf(finding: Finding, state: State): string {
  const repair = state.advice?.repair;
  const change = repair?.changes.find((change) => isSameCell(change, finding.culprit));
  const changedGiven = changedGivenOf(finding);
  if (changedGiven || !repair || !change) return (changedGiven ?? finding.problems[0]).message;
  if (repair.outcome === "unique" && !isWithheld(finding, state)) return FINDINGS.change(change);
  return FINDINGS.mistake({ ...change, entry: change.from, right: null }, repair.outcome);
}
