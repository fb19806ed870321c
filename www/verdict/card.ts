import type { Action, Card } from "../card/card.js";
import type { State } from "../store/state.js";
import { CARD, READING } from "../words.js";

const ANOTHER: Action = { id: "another", label: CARD.another, act: (store) => store.startAfresh() };
const SEE_READING: Action = { id: "see-reading", label: READING.see, act: (store) => store.focus("reading") };

/** A guess in the reading that could change the verdict is all that there is to say. */
export function validCard({ report }: State): Card | null {
  if (report.status !== "valid") return null;
  const doubt = report.notes.find(({ doubtful }) => doubtful);
  return { lead: doubt?.message ?? CARD.nothingWrong, actions: [doubt ? SEE_READING : ANOTHER] };
}
