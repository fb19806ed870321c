// Help with an unfinished grid, as it is asked for: how many entries are wrong, which ones, and what one cell can be.
import { type Position, candidates } from "hexadoku-validator";
import { indexOf, isSameCell, nextCell } from "../../js/common/position.js";
import { MARK_PRINTED, next } from "../card/actions.js";
import type { Action, Card } from "../card/card.js";
import { optionsOf } from "../store/draft.js";
import { type State, gridTextOf } from "../store/state.js";
import type { Store } from "../store/store.js";
import { HINTS, PRINTED } from "../words.js";
import { ask, askEntry, askHint, cellOffers } from "./asking.js";
import { areAllShown, describeEntry, removals, rightEntryOf, shownMistakes, wrongCells } from "./hints.js";
import { stepCard } from "./step.js";

const ASK_COUNT: Action = { id: "ask-count", label: HINTS.askCount, act: (store) => ask(store, { count: true }) };

const ASK_WHICH: Action = {
  id: "ask-which",
  label: HINTS.askWhich,
  act(store) {
    const cells = wrongCells(store.state);
    ask(store, { cells });
    store.update({ selected: cells[0] ?? null });
  },
};

/** The answer to what the user has asked of an unfinished grid. */
export function answerCard(state: State): Card | null {
  const told = state.advice?.completion && describeEntry(state);
  const search = searchCard(state);
  if (told) return { lead: told, actions: (search ?? outlookCard(state)).actions, cell: state.asked.entryOf };
  return candidatesCard(state) ?? stepCard(state) ?? search;
}

function candidatesCard(state: State): Card | null {
  const { candidatesOf: at, hintStage } = state.asked;
  if (!at || !isSameCell(at, state.selected)) return null;
  const fitting = candidates(gridTextOf(state), optionsOf(state.draft))[indexOf(at)];
  const tell = state.outlook === "unique" ? [askEntry(at)] : [];
  const actions =
    hintStage > 0 ? [askHint(HINTS.backToHint, hintStage), ...tell] : [...tell, ...outlookCard(state).actions];
  return { lead: HINTS.candidates(at, fitting), actions, cell: at };
}

/** Of a grid about which nothing has been asked. */
export function outlookCard(state: State): Card {
  const { outlook } = state;
  if (outlook === "none") return { lead: HINTS.deadEnd, actions: searchOffers(state) };
  if (outlook === "unique" || outlook === "several") {
    return { lead: HINTS.stuck, note: HINTS.outlook(outlook), actions: [askHint(), ...cellOffers(state)] };
  }
  return { lead: outlook ? HINTS.outlook(outlook) : HINTS.looking, actions: [] };
}

/** The first step towards the wrong entries, if the grid is lost and an entry is to blame. */
export function searchOffers(state: State): Action[] {
  return hasWrongEntries(state) && !state.asked.count ? [ASK_COUNT] : [];
}

function hasWrongEntries({ outlook, puzzleOutcome, advice }: State): boolean {
  return outlook === "none" && puzzleOutcome !== "none" && advice?.mistakes?.outcome !== "not-applicable";
}

function searchCard(state: State): Card | null {
  const [mistakes, areShown] = [state.advice?.mistakes, areAllShown(state)];
  if (!hasWrongEntries(state) || !(state.asked.count || areShown)) return null;
  if (!mistakes) return { lead: HINTS.looking, actions: [] };

  const isSure = mistakes.outcome === "unique";
  const remedy = isSure || state.draft.puzzle !== undefined ? [] : [MARK_PRINTED];
  if (!areShown) {
    const actions = [...(mistakes.cells.length > 0 ? [ASK_WHICH] : []), ...remedy];
    const note = mistakes.outcome === "unknown" ? state.advice?.completion?.reason?.message : undefined;
    return { lead: HINTS.count(mistakes), note, actions };
  }
  const marked = shownMistakes(state);
  const onward = marked.length > 1 ? [stepThrough(marked)] : [];
  // A guess may be a printed entry, so nothing is done to it.
  if (!isSure)
    return {
      lead: `${HINTS.guess} ${remedy.length > 0 ? PRINTED.wouldSettle : ""}`.trim(),
      actions: [...remedy, ...onward],
    };
  const tell = canTellSelected(state) ? [askEntry(state.selected!)] : [];
  return { lead: HINTS.marked(marked.length), actions: [takeOut(marked), ...tell, ...onward] };
}

/** Whether it is wrong or empty, and its right entry is known and not yet told. */
function canTellSelected(state: State): boolean {
  const { selected, asked, report } = state;
  if (!selected || isSameCell(selected, asked.entryOf)) return false;
  const isWrong = wrongCells(state).some((cell) => isSameCell(cell, selected));
  return (isWrong || report.cells[indexOf(selected)].entry === null) && rightEntryOf(state, selected) !== undefined;
}

function takeOut(marked: readonly Position[]): Action {
  const act = (store: Store) => store.edit(removals(store.state)) && store.focus("grid");
  return { id: "take-out", label: HINTS.takeOut(marked.length), act };
}

function stepThrough(marked: readonly Position[]): Action {
  return next((store) => {
    ask(store, {});
    store.update({ selected: nextCell(marked, store.state.selected) });
  });
}
