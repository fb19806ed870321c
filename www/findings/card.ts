// The mistakes that are in plain sight, one at a time.
import type { Position, Problem, Repair } from "hexadoku-validator";
import { isSameCell } from "../../js/common/position.js";
import { MARK_PRINTED, next } from "../card/actions.js";
import type { Action, Card } from "../card/card.js";
import { askEntry } from "../hints/asking.js";
import { searchOffers } from "../hints/card.js";
import type { State } from "../store/state.js";
import type { Store } from "../store/store.js";
import { FINDINGS, PRINTED } from "../words.js";
import { type Finding, findingsOf, isWithheld, sentenceOf } from "./findings.js";

export function findingsCard(state: State): Card | null {
  const findings = findingsOf(state);
  if (findings.length === 0) return null;
  const index = indexOfShown(findings, state);
  const finding = findings[index];
  const { culprit, problems } = finding;
  const [lead, repair] = [sentenceOf(finding, state), state.advice?.repair];
  const rules = problems.some(({ message }) => message !== lead) ? problems : [];
  const isOneOfMany = findings.length > 1;
  const canFix = repair?.outcome === "unique";
  const ways = [
    ...(canFix && culprit && isWithheld(finding, state) ? [askEntry(culprit)] : []),
    ...(repair && ["several", "unknown"].includes(repair.outcome) && state.draft.puzzle === undefined
      ? [MARK_PRINTED]
      : []),
    ...(rules.length === 0 ? [goTo(finding)] : []),
    ...(isOneOfMany ? [stepTo(findings[(index + 1) % findings.length])] : []),
    ...searchOffers(state),
  ];
  // A fix that would give entries away comes last.
  const actions = !canFix ? ways : state.advice?.isSecret ? [...ways, fix(repair)] : [fix(repair), ...ways];
  const position = isOneOfMany ? FINDINGS.position(index + 1, findings.length) : undefined;
  return { lead, note: noteOn(state), actions, cell: culprit, position, rules };
}

/** Lights only these problems, and leads to their cell or else their place in the text. */
export function showProblems(store: Store, problems: readonly Problem[] | null, cell: Position | null): void {
  store.update({ chosen: problems, selected: cell });
  store.focus(cell ? "grid" : "text");
}

/** That of the selected cell, or else the one that was last chosen, or else the first. */
function indexOfShown(findings: Finding[], { selected, chosen }: State): number {
  const ofCell = findings.findIndex(({ culprit }) => culprit && isSameCell(culprit, selected));
  return ofCell >= 0
    ? ofCell
    : Math.max(
        0,
        findings.findIndex(({ problems }) => chosen && problems.includes(chosen[0])),
      );
}

function noteOn({ advice, puzzleOutcome }: State): string | undefined {
  if (puzzleOutcome === "none") return PRINTED.solutions.none;
  if (advice?.repair?.outcome === "several") return FINDINGS.severalFixes(advice.repair);
  return advice?.repair?.outcome === "unknown" ? FINDINGS.noFix : undefined;
}

function fix({ text, changes }: Repair): Action {
  const act = (store: Store) => store.rewrite(() => text!.replace(/^\n+/, "")) && store.focus("grid");
  return { id: "fix", label: FINDINGS.fix(changes.length), act };
}

function goTo({ culprit, problems }: Finding): Action {
  const label = culprit ? FINDINGS.goToCell : FINDINGS.goToText;
  return { id: "go-to", label, act: (store) => showProblems(store, problems.length > 0 ? problems : null, culprit) };
}

function stepTo({ culprit, problems }: Finding): Action {
  return next((store) => store.update({ chosen: problems.length > 0 ? problems : null, selected: culprit }));
}
