// What the reader makes of hard pictures. `UPDATE_SNAPSHOTS=1` writes it down afresh.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { readPicture } from "../../dist/package/esm/picture.js";
import { MARGIN, drawConsole, drawGrid, pixelsOf } from "../bench/drawing.js";
import { HEX, seeded } from "../support/grids.js";
import { amongPencilMarks, puzzleOf } from "../support/printed.js";

const SNAPSHOTS = "tests/module/picture-snapshots.txt";
const CELLS = puzzleOf(seeded(70), HEX);
const SIDE = 40;

/** The puzzle, with something drawn over it in cells. */
function drawnOver(draw) {
  const page = drawGrid(CELLS, { side: SIDE });
  const pen = page.getContext("2d");
  pen.setTransform(SIDE, 0, 0, SIDE, MARGIN * SIDE, MARGIN * SIDE);
  draw(pen);
  return [CELLS, pixelsOf(page)];
}

const pencilled = (why, turns) => turns.map((turn) => [`${why}, turn ${turn}`, () => amongPencilMarks(turn)]);
const PICTURES = [
  ...pencilled("pencil marks that need `mend`", [3, 4, 39]),
  ...pencilled("pencil marks that need `twist`", [2, 148, 202, 232]),
  ["lines around the boxes only", () => [CELLS, pixelsOf(drawGrid(CELLS, { thinInk: "#fff" }))]],
  ["a console", () => [CELLS, pixelsOf(drawConsole(CELLS))]],
  ["a thumb", () => drawnOver((pen) => Object.assign(pen, { fillStyle: "#c98" }).fillRect(4.5, 8.5, 3, 4))],
  ["a torn-off side", () => drawnOver((pen) => Object.assign(pen, { fillStyle: "#fff" }).fillRect(13.5, -1, 4, 18))],
];

function describe([drawn, pixels]) {
  const { size, refusal, cells } = readPicture(pixels);
  if (refusal) return `refused, ${refusal}`;
  const wrong = cells.filter(({ entry }, cell) => (entry ?? "") !== drawn[cell]?.toUpperCase());
  const doubted = (cells) => cells.filter(({ doubtful }) => doubtful).length;
  assert.deepEqual([size, doubted(wrong)], [16, wrong.length]);
  return `${wrong.length} misread, ${doubted(cells)} doubtful`;
}

test("hard pictures are read or refused as they were, and no misread cell is undoubted", () => {
  const lines = PICTURES.map(([name, draw]) => `${name}: ${describe(draw())}\n`).join("");
  if (process.env.UPDATE_SNAPSHOTS) writeFileSync(SNAPSHOTS, lines);
  assert.equal(lines, readFileSync(SNAPSHOTS, "utf8"));
});
