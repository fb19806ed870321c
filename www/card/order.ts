// One question at a time: the first feature that has something to say gets the card.
import { findingsCard } from "../findings/card.js";
import { answerCard, outlookCard } from "../hints/card.js";
import { questionsCard } from "../picture/card.js";
import { markingCard, printedCard } from "../puzzle/card.js";
import { isEmpty } from "../store/draft.js";
import type { State } from "../store/state.js";
import { validCard } from "../verdict/card.js";
import type { Card } from "./card.js";

export function cardOf(state: State): Card | null {
  if (isEmpty(state.draft) || state.showsTable) return null;
  if (state.draft.unconfirmed) return questionsCard(state) ?? findingsCard(state);
  return (
    markingCard(state) ??
    answerCard(state) ??
    findingsCard(state) ??
    printedCard(state) ??
    validCard(state) ??
    outlookCard(state)
  );
}
