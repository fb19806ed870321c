// The verdict on the photo itself: each cell of the grid shows its crop, under the grid's own marks.
import type { Position } from "hexadoku-validator";
import { indexOf } from "../../js/common/position.js";
import { visible } from "../../js/common/visible.js";
import { byId, onClick, setText, show } from "../frame/dom.js";
import { isFromPicture } from "../store/draft.js";
import { type State, pictureOf } from "../store/state.js";
import type { Store } from "../store/store.js";
import { PICTURE } from "../words.js";
import { CROP_MARGIN, cropTo } from "./crops.js";
import { changedCells, isBeingAsked, isOneGrid } from "./unconfirmed.js";

export function photoPanel(store: Store): void {
  const cells = byId("grid").querySelectorAll<HTMLElement>("[role=gridcell]");
  cells.forEach((cell, index) => cropTo(cell, index, 0));

  store.watch(["picture"], ({ picture }) => {
    byId("play").style.setProperty("--photo", picture && `url("${picture.straightened}")`);
    if (picture?.overview) byId<HTMLImageElement>("overview").src = picture.overview;
  });
  store.watch(["picture", "report", "showsPhoto"], (state) => {
    const picture = shownPicture(state);
    const isPhoto = picture !== null && state.showsPhoto;
    byId("grid").classList.toggle("is-photo", isPhoto);
    show("from-picture", isFromPicture(state.identity.id) && !isBeingAsked(state));
    show("switch-photo", picture !== null && !isBeingAsked(state));
    setText("switch-photo", isPhoto ? PICTURE.showReading : PICTURE.showPhoto);
    show("several-grids", picture?.overview !== undefined);
    if (!isPhoto) return;
    // A cell that was changed shows its entry, or the verdict would seem to be about what the photo shows.
    changedCells(picture, state.report).forEach((isChanged, cell) =>
      cells[cell].toggleAttribute("data-changed", isChanged),
    );
  });
  onClick("switch-photo", () => store.update({ showsPhoto: !store.state.showsPhoto }));
}

/** In the card: a cell's crop, with the entry that is judged. */
export function showPiece(state: State, at: Position | null): void {
  const isShown = at !== null && shownPicture(state) !== null && !state.isMarkingPrinted && !isBeingAsked(state);
  show("piece", isShown);
  if (!isShown) return;
  const { entry } = state.report.cells[indexOf(at)];
  byId("piece").setAttribute("aria-label", PICTURE.piece(at));
  setText("piece-entry", visible(entry ?? PICTURE.empty));
  cropTo(byId("piece"), indexOf(at), CROP_MARGIN);
}

function shownPicture(state: State): State["picture"] {
  return isOneGrid(state.report) ? pictureOf(state) : null;
}
