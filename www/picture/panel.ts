// A cell beside its piece of the picture, and the way through the cells that are unconfirmed.
import { type Position, usualAlphabets } from "hexadoku-validator";
import { indexOf } from "../../js/common/position.js";
import { visible } from "../../js/common/visible.js";
import { byId, element, onClick, setAvailable, setText, show } from "../frame/dom.js";
import type { Services } from "../services.js";
import { type State, pictureOf } from "../store/state.js";
import type { Store } from "../store/store.js";
import { drawPiece } from "./piece.js";
import { confirming, isOneGrid, isUnconfirmed, nextUnconfirmed, unconfirmedCells } from "./unconfirmed.js";

const HOW_TO_CONFIRM = "Enter confirms a dotted cell, and typing replaces it.";
const HOW_TO_CONFIRM_GIVEN = "Enter confirms a dotted cell. To change a given, unlock the givens.";
const NO_PICTURE = "The picture is not kept, so compare with the original.";

export function picturePanel(store: Store, { pictures }: Services): void {
  const alphabets = usualAlphabets();
  const select = byId<HTMLSelectElement>("picture-entries");
  select.append(...alphabets.map(({ name }) => element("option", name.replace("-", "–"))));

  store.watch(["picture", "identity", "draft", "report", "selected", "advice", "message"], (state) => {
    const [picture, isInDoubt] = [pictureOf(state), unconfirmedCells(state).length > 0];
    const isShown = (picture !== null || isInDoubt) && isOneGrid(state.report);
    show("picture", isShown);
    if (!isShown) return;
    const at = comparedCell(state);
    const { entry, given } = state.report.cells[indexOf(at)];
    for (const id of ["piece", "picture-alphabet"]) show(id, picture !== null);
    if (picture) drawPiece(byId("piece"), picture, indexOf(at));
    setText("piece-entry", visible(entry ?? ""));
    setText("piece-place", `Row ${at.row}, column ${at.column}${entry === null ? ": empty" : ""}`);
    byId("picture").classList.toggle("is-unconfirmed", isUnconfirmed(state, at));
    show("confirming", isInDoubt);
    setAvailable("confirm", isUnconfirmed(state, at));
    setText(
      "picture-text",
      [isInDoubt && (given === null ? HOW_TO_CONFIRM : HOW_TO_CONFIRM_GIVEN), !picture && NO_PICTURE]
        .filter(Boolean)
        .join(" "),
    );
    const stated = state.draft.entries?.join().toUpperCase();
    select.selectedIndex = alphabets.findIndex(({ entries }) => entries.join() === stated);
  });

  function goOnFrom(at: Position | null): void {
    store.update({ selected: nextUnconfirmed(store.state, at) ?? at });
    store.focus("grid");
  }

  onClick("confirm", () => {
    const at = comparedCell(store.state);
    store.change(confirming(store.state, [at]));
    goOnFrom(at);
  });
  onClick("next-unconfirmed", () => goOnFrom(store.state.selected));
  select.addEventListener("change", () => void pictures.changeAlphabet(alphabets[select.selectedIndex].entries));
}

/** Until the user chooses one, it is the cell most worth a look. */
function comparedCell(state: State): Position {
  const { selected, advice, report } = state;
  const suspect = advice?.repair?.changes[0] ?? report.problems[0]?.cells[0];
  return selected ?? nextUnconfirmed(state, null) ?? suspect ?? { row: 1, column: 1 };
}
