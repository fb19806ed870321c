// Which cells were printed?
import { MARK_PRINTED } from "../card/actions.js";
import type { Action, Card } from "../card/card.js";
import { askHint } from "../hints/asking.js";
import type { State } from "../store/state.js";
import type { Store } from "../store/store.js";
import { PRINTED } from "../words.js";
import { markAll, markNone } from "./printed.js";

export function stopMarking(store: Store): void {
  store.update({ isMarkingPrinted: false });
  store.focus("card");
}

const DONE: Action = { id: "done", label: PRINTED.done, act: stopMarking };
const ALL: Action = { id: "mark-all", label: PRINTED.all, act: (store, { batches }) => markAll(store, batches) };
const NONE: Action = { id: "mark-none", label: PRINTED.none, act: (store, { batches }) => markNone(store, batches) };
const YES: Action = { ...ALL, label: PRINTED.yes };
const BRING: Action = {
  id: "bring-puzzle",
  label: PRINTED.bring,
  act: (store) => store.update({ dialog: "add-puzzle" }),
};

export function markingCard({ isMarkingPrinted, report: { cells }, draft, puzzleOutcome }: State): Card | null {
  if (!isMarkingPrinted) return null;
  const count = cells.filter(({ given }) => given !== null).length;
  const hasOwn = cells.some(({ entry, given }) => entry !== null && entry !== given);
  const isFull = cells.every(({ entry }) => entry !== null);
  const outlook = count > 0 && puzzleOutcome ? PRINTED.soFar[puzzleOutcome] : "";
  return {
    lead: `${PRINTED.question} ${PRINTED.howToSwitch}`,
    note: `${PRINTED.count(count)} ${outlook}`.trim(),
    actions: [DONE, ...(hasOwn && !isFull ? [ALL] : []), ...(draft.puzzle === undefined ? [] : [NONE]), BRING],
  };
}

/** Where the printed cells are the next thing: they are being copied, or something is wrong with them. */
export function printedCard(state: State): Card | null {
  const { draft, report, puzzleOutcome, outlook, advice } = state;
  if (advice?.isOfOtherPuzzle) {
    return {
      lead: PRINTED.otherPuzzle,
      actions: [
        { ...BRING, label: PRINTED.bringOther },
        { ...NONE, label: PRINTED.remove },
      ],
    };
  }
  if (report.status !== "incomplete") return null;
  if (puzzleOutcome === "none" || (puzzleOutcome === "several" && outlook === "several")) {
    return { lead: PRINTED.solutions[puzzleOutcome], actions: [MARK_PRINTED] };
  }
  if (draft.puzzle !== undefined || outlook === "none") return null;
  // A grid that is typed or read from a picture has its entries stated.
  if (draft.entries === undefined) return null;
  if (outlook === "unique") return { lead: PRINTED.areTheseAll, actions: [YES, askHint()] };
  return { lead: PRINTED.howToType, actions: [] };
}
