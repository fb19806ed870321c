// A hint, a press at a time: where to look, what to look for, and then the cell with each of its reasons.
import type { Reason, Step } from "hexadoku-validator";
import type { Action, Card } from "../card/card.js";
import { type State, isSearching } from "../store/state.js";
import type { Store } from "../store/store.js";
import { CARD, HINTS } from "../words.js";
import { askHint, cellOffers } from "./asking.js";

/** The press that tells the cell, and its first reason. */
const ANSWER = 3;

export function stepCard(state: State): Card | null {
  const [presses, step] = [state.asked.hint, state.advice?.step];
  if (presses === 0) return null;
  if (!step) return isSearching(state) ? { lead: HINTS.looking, actions: [askHint()] } : null;
  // The card of a dead end offers to find the wrong entries.
  if (step.outcome === "mistakes") return null;
  const { cell, messages, reasons } = step;
  if (!cell) return { lead: messages[0], actions: cellOffers(state) };
  if (presses < ANSWER) {
    const label = presses === 1 ? HINTS.askMore : HINTS.askAnswer;
    const detail = presses === 1 ? undefined : messages[1];
    return { lead: messages[0], detail, actions: [askHint(label, presses + 1), ...cellOffers(state)] };
  }

  const index = presses - ANSWER;
  const onward = index + 1 < reasons.length ? [askHint(HINTS.nextReason, presses + 1)] : [];
  const back = index > 0 ? [{ ...askHint(CARD.back, presses - 1), id: "reason-before" }] : [];
  return {
    lead: messages[2],
    detail: reasons[index]?.message,
    actions: [...onward, fillIn(step), ...back],
    position: reasons.length > 1 ? HINTS.reasonNumber(index + 1, reasons.length) : undefined,
    note: reasons[index] && HINTS.key(reasons[index]),
  };
}

/** As much of the hint as the grid may show. */
export function shownReason({ asked: { hint: presses }, advice }: State): Partial<Reason> {
  const step = advice?.step;
  if (presses === 0 || !step?.cell) return {};
  if (!step.unit) return presses === 1 ? {} : { pencilMarks: [{ ...step.cell, candidates: [], crossedOut: [] }] };
  return presses < ANSWER ? { units: [step.unit] } : step.reasons[presses - ANSWER];
}

function fillIn({ cell, entry }: Step): Action {
  const act = (store: Store) => {
    store.update({ selected: cell });
    if (store.edit([{ ...cell!, entry }])) store.focus("grid");
  };
  return { id: "fill-in", label: HINTS.fillIn, act };
}
