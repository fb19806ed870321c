import { visible } from "../../js/common/visible.js";
import type { Action, Card } from "../card/card.js";
import { nameOfAlphabet } from "../store/alphabet.js";
import { type State, pictureOf } from "../store/state.js";
import { PICTURE } from "../words.js";
import { confirming, isBeingAsked } from "./unconfirmed.js";

const CONFIRM: Action = {
  id: "confirm",
  label: PICTURE.confirm,
  act: (store) => store.change(confirming(store.state, store.state.questions ?? [])),
};

/** The questions themselves are drawn by `questions-panel.ts`. */
export function questionsCard(state: State): Card | null {
  if (!isBeingAsked(state)) return null;
  if (!state.questions) return { lead: PICTURE.reading, actions: [] };
  const lead = pictureOf(state) ? PICTURE.question : PICTURE.questionWithoutPicture;
  // In the wrong alphabet, the right entry cannot be chosen.
  return { lead, note: PICTURE.alphabet(visible(nameOfAlphabet(state.alphabet ?? []))), actions: [CONFIRM] };
}
