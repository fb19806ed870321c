// What the cards of several features offer.
import { CARD, PRINTED } from "../words.js";
import type { Action } from "./card.js";

export const MARK_PRINTED: Action = {
  id: "mark-printed",
  label: PRINTED.mark,
  act(store) {
    store.update({ isMarkingPrinted: true, chosen: null });
    store.focus("card");
  },
};

/** Steps through some cells. The focus stays on the button, so that it can be pressed again. */
export function next(act: Action["act"]): Action {
  return { id: "next-cell", label: CARD.next, act };
}
