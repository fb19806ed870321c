// A cell's piece of the picture, upright and square.
import type { Position } from "hexadoku-validator";
import { indexOf } from "../../js/common/position.js";
import { byId, show } from "../frame/dom.js";
import { type Picture, type State, pictureOf } from "../store/state.js";
import { PICTURE } from "../words.js";

/** A little of the neighbours shows, as a share of the cell's side, in case the cell was cut in the wrong place. */
const MARGIN = 0.15;

/** In the card, for as long as the grid's picture is held. */
export function showPiece(state: State, at: Position | null): void {
  const picture = state.report.gridCount === 1 && !state.isMarkingPrinted ? pictureOf(state) : null;
  show("piece", picture !== null && at !== null);
  if (!picture || !at) return;
  byId("piece").setAttribute("aria-label", PICTURE.piece(at));
  drawPiece(byId("piece"), picture, indexOf(at));
}

function drawPiece(target: HTMLCanvasElement, { canvas, cells }: Picture, cell: number): void {
  const [[x, y], [rightX, rightY], , [belowX, belowY]] = cells[cell].corners;
  // Within one cell, perspective is too slight to matter.
  const cellToPicture = new DOMMatrix([rightX - x, rightY - y, belowX - x, belowY - y, x, y]);
  const cellToTarget = new DOMMatrix().scale(target.width / (1 + 2 * MARGIN)).translate(MARGIN, MARGIN);
  const context = target.getContext("2d")!;
  context.resetTransform();
  context.clearRect(0, 0, target.width, target.height);
  context.setTransform(cellToTarget.multiply(cellToPicture.inverse()));
  context.drawImage(canvas, 0, 0);
}
