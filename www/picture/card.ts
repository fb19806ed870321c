// The way through the cells of a picture that are unconfirmed.
import type { Position } from "hexadoku-validator";
import { indexOf } from "../../js/common/position.js";
import { next } from "../card/actions.js";
import type { Action, Card } from "../card/card.js";
import { type State, pictureOf } from "../store/state.js";
import type { Store } from "../store/store.js";
import { PICTURE } from "../words.js";
import { confirming, isUnconfirmed, nextUnconfirmed } from "./unconfirmed.js";

const NEXT = next((store) => goOnFrom(store, store.state.selected));

export function confirmCard(state: State): Card | null {
  const first = nextUnconfirmed(state, null);
  if (!first) return null;
  const cell = state.selected ?? first;
  const note = pictureOf(state) ? PICTURE.handwriting : PICTURE.notKept;
  if (!isUnconfirmed(state, cell)) return { lead: PICTURE.othersLeft, note, actions: [NEXT] };
  const lead = `${PICTURE.question(cell, state.report.cells[indexOf(cell)].entry)} ${PICTURE.howToCorrect}`;
  return { lead, note, actions: [confirm(cell), NEXT], cell };
}

function confirm(cell: Position): Action {
  function act(store: Store): void {
    store.change(confirming(store.state, [cell]));
    goOnFrom(store, cell);
  }
  return { id: "confirm", label: PICTURE.yes, act };
}

function goOnFrom(store: Store, cell: Position | null): void {
  store.update({ selected: nextUnconfirmed(store.state, cell) });
  store.focus("grid");
}
