// The buttons that ask for help with a cell.
import type { Position } from "hexadoku-validator";
import { indexOf, isSameCell } from "../../js/common/position.js";
import type { Action } from "../card/card.js";
import { type Asked, NOTHING_ASKED, type State } from "../store/state.js";
import type { Store } from "../store/store.js";
import { HINTS } from "../words.js";

/** It ends the question before, but what is known of the wrong entries stays. */
export function ask(store: Store, question: Partial<Asked>): void {
  const { count, cells } = store.state.asked;
  store.update({ asked: { ...NOTHING_ASKED, count, cells, ...question } });
}

/** The one button that leads through a hint. It keeps the focus, so that it can be pressed again. */
export function askHint(label = HINTS.askHint, hintStage = 1): Action {
  const act = (store: Store) => {
    // A photo has no room for pencil marks.
    store.update({ showsPhoto: false });
    ask(store, { hintStage });
  };
  return { id: "ask-hint", label, act };
}

export function askEntry(at: Position): Action {
  const act = (store: Store) => {
    store.update({ selected: at });
    ask(store, { entryOf: at });
    store.focus("grid");
  };
  return { id: "ask-entry", label: HINTS.askEntry, act };
}

/** For the selected cell, if it is empty and has not been asked about. */
export function cellOffers({ selected, asked, report }: State): Action[] {
  if (!selected || isSameCell(selected, asked.entryOf ?? asked.candidatesOf)) return [];
  const { entry, given } = report.cells[indexOf(selected)];
  if ((entry ?? given) !== null) return [];
  // Trying cells is how a hint is followed, so that goes on.
  const act = (store: Store) => ask(store, { candidatesOf: selected, hintStage: asked.hintStage });
  return [{ id: "ask-candidates", label: HINTS.askCandidates, act }];
}
