// A hint, a press at a time: where to look, what to look for, and then the cell with each of its reasons.
import type { Reason, Step } from "hexadoku-validator";
import type { Action, Card } from "../card/card.js";
import { type State, isSearching } from "../store/state.js";
import type { Store } from "../store/store.js";
import { CARD, HINTS } from "../words.js";
import { askHint, cellOffers } from "./asking.js";

/** The stage that tells the cell, and its first reason. */
const ANSWER = 3;

export function stepCard(state: State): Card | null {
  const [stage, step] = [state.asked.hintStage, state.advice?.step];
  if (stage === 0) return null;
  if (!step) return isSearching(state) ? { lead: HINTS.looking, actions: [askHint()] } : null;
  // The card of a dead end offers to find the wrong entries.
  if (step.outcome === "mistakes") return null;
  const { cell, messages, reasons } = step;
  if (!cell) return { lead: messages[0], actions: cellOffers(state) };
  if (stage < ANSWER) {
    const label = stage === 1 ? HINTS.askMore : HINTS.askAnswer;
    const detail = stage === 1 ? undefined : messages[1];
    return { lead: messages[0], detail, actions: [askHint(label, stage + 1), ...cellOffers(state)] };
  }

  const index = stage - ANSWER;
  const isLast = index + 1 >= reasons.length;
  const onward = isLast ? [] : [askHint(HINTS.nextReason, stage + 1)];
  const back = index > 0 ? [{ ...askHint(CARD.back, stage - 1), id: "reason-before" }] : [];
  return {
    lead: isLast ? messages[2] : HINTS.onTheWay(index + 1, reasons.length, cell),
    detail: reasons[index]?.message,
    actions: [...onward, fillIn(step), ...back, ...cellOffers(state)],
    note: reasons[index] && HINTS.key(reasons[index]),
  };
}

/** As much of the hint as the grid may show. */
export function shownReason({ asked: { hintStage: stage }, advice, isMarkingPrinted }: State): Partial<Reason> {
  const step = advice?.step;
  if (stage === 0 || !step?.cell || isMarkingPrinted) return {};
  // Where there is no reason, empty pencil marks outline the cell.
  if (!step.unit) return stage === 1 ? {} : { pencilMarks: [{ ...step.cell, candidates: [], crossedOut: [] }] };
  return stage < ANSWER ? { units: [step.unit] } : step.reasons[stage - ANSWER];
}

function fillIn({ cell, entry }: Step): Action {
  const act = (store: Store) => {
    store.update({ selected: cell });
    if (store.edit([{ ...cell!, entry }])) store.focus("grid");
  };
  return { id: "fill-in", label: HINTS.fillIn, act };
}
