// Finds the questions about the picture on the page, round after round, until there are none.
import type { PaperCell, Review } from "hexadoku-validator";
import { indexOf, positionOf } from "../../js/common/position.js";
import { textOfPuzzle } from "../puzzle/printed.js";
import { type Picture, type State, pictureOf } from "../store/state.js";
import type { Store } from "../store/store.js";
import type { JobRunner } from "../worker/jobs.js";
import type { Pictures } from "./pictures.js";
import { findPhoto } from "./stored-photos.js";
import { hasWriting, isBeingAsked, unconfirmedCells } from "./unconfirmed.js";

export function reviewInBackground(store: Store, pictures: Pictures, background: JobRunner): void {
  let reviewed: string | null = null;

  async function catchUp(): Promise<void> {
    const round = roundOf(store.state);
    if (round === reviewed) return;
    reviewed = round;
    store.update({ questions: null });
    if (round === null) return;
    if (!pictureOf(store.state)) await restorePicture();
    if (round !== reviewed) return;
    const { puzzle, toConfirm } = await review(store.state);
    if (round !== reviewed) return;
    // In reading order, or their order would tell why they are asked.
    if (toConfirm.length > 0) return store.update({ questions: toConfirm.sort((a, b) => indexOf(a) - indexOf(b)) });
    const [{ draft, report }, picture] = [store.state, pictureOf(store.state)];
    if (picture) store.update({ picture: { ...picture, entries: report.cells.map(({ entry }) => entry) } });
    const printed = (puzzle && textOfPuzzle(puzzle, store)) ?? undefined;
    store.replace({ ...store.sheet, draft: { ...draft, unconfirmed: undefined, puzzle: draft.puzzle ?? printed } });
  }

  async function restorePicture(): Promise<void> {
    const { identity, draft } = store.state;
    const file = await findPhoto(identity.id);
    const isWanted = () => store.state.identity.id === identity.id && !pictureOf(store.state);
    const outcome = file && isWanted() && (await pictures.look(file, { entries: draft.entries }));
    if (outcome && "reading" in outcome && isWanted()) pictures.keep(outcome);
  }

  /** With no picture, as from a link, or with no worker, no cell is excused. */
  async function review(state: State): Promise<Review> {
    const picture = pictureOf(state);
    const all = { puzzle: null, toConfirm: unconfirmedCells(state).map(({ cell }) => positionOf(cell)) };
    if (!picture) return all;
    return background.run("review", { cells: paperOf(state, picture), entries: state.draft.entries }).catch(() => all);
  }

  store.watch(["report", "picture"], () => void catchUp());
}

/** It changes when the questions may. A correction does not change it. */
function roundOf(state: State): string | null {
  if (!isBeingAsked(state)) return null;
  const { identity, draft } = state;
  const cells = unconfirmedCells(state).map(({ cell }) => cell);
  return JSON.stringify([identity.id, pictureOf(state)?.straightened, draft.entries, cells]);
}

function paperOf(state: State, { reading }: Picture): PaperCell[] {
  const unconfirmed = new Set(unconfirmedCells(state).map(({ cell }) => cell));
  const isHandFilled = hasWriting(reading);
  return reading.cells.map(({ entry: read, doubtful, written, certainty }, cell) => ({
    // A correction counts once it is confirmed, so that a reload asks the same questions.
    entry: unconfirmed.has(cell) ? read : state.report.cells[cell].entry,
    doubtful,
    // An entry that the reader missed is faint, and so by hand.
    written: read === null ? isHandFilled : written,
    certainty,
    confirmed: !unconfirmed.has(cell),
  }));
}
