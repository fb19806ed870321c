// Photos of 16x16 papers: printed in fonts and filled in by writers that the trainer never sees.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { complete } from "../../dist/package/esm/index.js";
import { root } from "../../scripts/shell.js";
import { FONTS, MARGIN, decoded, drawGrid, photograph } from "../bench/drawing.js";
import { seeded, some, validCells } from "./grids.js";
import { scratch } from "./scratch.js";
import { sharedPath } from "./shared.js";

const SIDE = 64;
/** Ballpoints, a felt tip, and a soft and a hard pencil. Widths are in cells. */
const PENS = [
  { colour: "#2438a8", width: 0.05 },
  { colour: "#1a1a1a", width: 0.045 },
  { colour: "#c02828", width: 0.08 },
  { colour: "#666", width: 0.055 },
  { colour: "#999", width: 0.04 },
];

export function keptOutWriters() {
  const folder = scratch();
  execFileSync("tar", ["-xJf", sharedPath("strokes/unipen.tar.xz"), "-C", folder]);
  const script = join(root, "picture/trainer/unipen.py");
  return JSON.parse(execFileSync("python3", [script, join(folder, "unipen")], { maxBuffer: Infinity }));
}

/** Some 130 cells of a solution, which have no other. */
function puzzleOf(random, solution, entries) {
  const puzzle = solution.map(() => "");
  for (const cell of some(random, 120, 256)) puzzle[cell] = solution[cell];
  for (let found; (found = complete(puzzle, { entries })).outcome !== "unique";) {
    const differing = found.cells?.findIndex((entry, cell) => entry !== solution[cell]) ?? -1;
    const cell = differing < 0 ? random(256) : differing;
    puzzle[cell] = solution[cell];
  }
  return puzzle;
}

/** Few writers gave both digits and letters, so a hand may be two people's. */
function handOf(random, writers, entries) {
  const characters = [...new Set(entries.join(""))];
  const parts = [/\d/, /\D/].map((kind) => {
    const needed = characters.filter((character) => kind.test(character));
    const able = writers.filter((writer) => needed.every((character) => writer[character]));
    const writer = able[random(able.length)];
    return needed.map((character) => [character, writer[character]]);
  });
  return Object.fromEntries(parts.flat());
}

/** `x`, `y` and `height` are in cells, and `width` is the most that it may take. */
function write(pen, between, characters, { x, y, height, width }) {
  let right = 0;
  const strokes = characters.flatMap((character) => {
    const left = right;
    right += Math.max(...character.flat().map(([x]) => x)) + 0.2;
    return character.map((stroke) => stroke.map(([x, y]) => [x + left, y]));
  });
  const span = right - 0.2;
  const [across, slant] = [Math.min(height, width / span), between(-0.12, 0.12)];
  pen.beginPath();
  for (const stroke of strokes) {
    const points = stroke.map(([px, py]) => [
      x + (px - span / 2) * across + slant * (py - 0.5) * height,
      y + (py - 0.5) * height,
    ]);
    pen.moveTo(...points[0]);
    for (const point of points) pen.lineTo(...point);
  }
  pen.stroke();
}

/** `cells` are what is on the paper, with "" for an empty one. */
export async function drawSheet(
  seed,
  writers,
  { entries, isFull, mistakeCount, size: photoSize = { width: 1400, height: 1200 } },
) {
  const random = seeded(seed);
  const between = (low, high) => low + ((high - low) * random(1000)) / 1000;
  const pick = (items) => items[random(items.length)];
  const solution = validCells(random, entries);
  const puzzle = puzzleOf(random, solution, entries);
  const open = some(random, 256, 256).filter((cell) => !puzzle[cell]);
  const written = open.slice(0, isFull ? open.length : open.length / 2);
  const cells = puzzle.slice();
  written.forEach((cell, turn) => {
    cells[cell] = turn < mistakeCount ? pick(entries.filter((entry) => entry !== solution[cell])) : solution[cell];
  });

  const page = drawGrid(puzzle, {
    font: pick(FONTS),
    side: SIDE,
    paper: pick(["#fff", "#e8e4da"]),
    shade: pick(["#fff", "#ddd"]),
  });
  const [hand, { colour, width }, size] = [handOf(random, writers, entries), pick(PENS), between(0.5, 0.75)];
  const pen = Object.assign(page.getContext("2d"), { strokeStyle: colour, lineCap: "round", lineJoin: "round" });
  pen.setTransform(SIDE, 0, 0, SIDE, MARGIN * SIDE, MARGIN * SIDE);
  const penned = (text) => [...text].map((character) => pick(hand[character]));
  for (const cell of open) {
    const [left, top] = [cell % 16, cell >> 4];
    pen.lineWidth = width * 0.7;
    if (random(cells[cell] ? 10 : 3) === 0) {
      const candidates = penned(pick(entries) + (random(2) ? pick(entries) : ""));
      write(pen, between, candidates, {
        x: left + between(0.22, 0.3),
        y: top + 0.18,
        height: between(0.16, 0.24),
        width: 0.4,
      });
    }
    pen.lineWidth = width;
    const place = {
      x: left + between(0.43, 0.57),
      y: top + between(0.45, 0.58),
      height: size * between(0.85, 1.15),
      width: 0.8,
    };
    if (cells[cell]) write(pen, between, penned(cells[cell]), place);
  }
  const photo = photograph(page, { degrees: between(-8, 8), lean: between(-0.15, 0.15), ...photoSize });
  const jpeg = photo.toBuffer("image/jpeg", 75);
  return { cells, puzzle, solution, mistakes: written.slice(0, mistakeCount), jpeg, pixels: await decoded(jpeg) };
}
