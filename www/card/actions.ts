// What the cards of several features offer.
import { CARD, HINTS, PRINTED } from "../words.js";
import type { Action } from "./card.js";

export const MARK_PRINTED: Action = {
  id: "mark-printed",
  label: PRINTED.mark,
  act(store) {
    store.update({ isMarkingPrinted: true, chosen: null });
    store.focus("card");
  },
};

export const ASK_HINT: Action = {
  id: "ask-hint",
  label: HINTS.askHint,
  act(store) {
    const { asked, selected } = store.state;
    if (!selected) return store.update({ message: { text: HINTS.chooseCell, lastsUntil: "selected" } });
    store.update({ asked: { ...asked, hint: selected } });
    store.focus("grid");
  },
};

/** Steps through some cells. The focus stays on the button, so that it can be pressed again. */
export function next(act: Action["act"]): Action {
  return { id: "next-cell", label: CARD.next, act };
}
