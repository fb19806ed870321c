// From a photo of a hand-filled paper to its own cells. It prints the figures that the manual gives.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { reviewPaper, usualAlphabets } from "../../dist/package/esm/index.js";
import { readPicture } from "../../dist/package/esm/picture.js";
import { decoded } from "../bench/drawing.js";
import { HEX_CELLS } from "../support/grids.js";
import { needsShared, sharedJson, sharedPath } from "../support/shared.js";
import { drawSheet, keptOutWriters } from "../support/sheets.js";

const indexOf = ({ row, column }) => 16 * (row - 1) + column - 1;
const count = (items, fits) => items.filter(fits).length;

/** A person answers each round truly. */
function reviewed(reading, paper) {
  const cells = reading.cells.map((cell) => ({ ...cell }));
  const asked = [];
  for (let round; (round = reviewPaper(cells, { entries: reading.entries }).toConfirm.map(indexOf)).length > 0;) {
    for (const cell of round) Object.assign(cells[cell], { entry: paper[cell] || null, confirmed: true });
    asked.push(...round);
  }
  return { entries: cells.map(({ entry }) => entry ?? ""), asked };
}

/**
 * Of the 15 lone mistakes that a written cell's symbol could be, how many would go unasked. That takes a misreading,
 * in a cell where what it is misread as is right. So it is moved to such a cell, if the print leaves one.
 */
function countUnasked(reading, { cells: paper, puzzle, solution }, cell) {
  const misread = reading.cells[cell];
  if (misread.entry === paper[cell]) return 0;
  if (misread.entry === null) return misread.doubtful ? 0 : 15;
  const place = solution.findIndex((entry, other) => entry === misread.entry && !puzzle[other]);
  const empty = { ...misread, entry: null, confirmed: true };
  const moved = place < 0 ? reading.cells : reading.cells.with(cell, empty).with(place, misread);
  return Number(!reviewed({ ...reading, cells: moved }, paper).asked.includes(place < 0 ? cell : place));
}

test("on drawn sheets, true answers to a few questions give the paper's own cells", needsShared, async (t) => {
  const [writers, alphabets] = [keptOutWriters(), usualAlphabets()];
  const sheets = 10 * Number(process.env.MORE_CASES ?? 1);
  const totals = { sheets, notOwn: 0, written: 0, misread: 0, unasked: 0, wrongSide: 0, mostWrongSide: 0 };
  const looks = [];
  for (let turn = 0; turn < sheets; turn++) {
    const kind = {
      ...alphabets[turn % alphabets.length],
      isFull: turn % 2 === 0,
      mistakeCount: [0, 0, 1, 1, 3, 3][turn % 6],
    };
    const sheet = await drawSheet(Number(process.env.FIRST_SHEET ?? 1) + turn, writers, kind);
    const { cells, puzzle, mistakes, pixels } = sheet;
    const reading = readPicture(pixels);
    assert.deepEqual(reading.entries, kind.entries, `sheet ${turn}`);
    const { entries, asked } = reviewed(reading, cells);
    const written = [...cells.keys()].filter((cell) => cells[cell] && !puzzle[cell]);
    const wrongSide = count(reading.cells, (it, cell) => it.entry && cells[cell] && it.written === !!puzzle[cell]);
    totals.notOwn += Number(entries.join() !== cells.join());
    looks.push(count(asked, (cell) => !mistakes.includes(cell)));
    totals.written += written.length;
    totals.misread += count(written, (cell) => reading.cells[cell].entry !== cells[cell]);
    totals.unasked += written.reduce((sum, cell) => sum + countUnasked(reading, sheet, cell), 0);
    totals.wrongSide += wrongSide;
    totals.mostWrongSide = Math.max(totals.mostWrongSide, wrongSide);
  }
  const missedOneIn = Math.floor((15 * totals.written) / totals.unasked);
  looks.sort((a, b) => a - b);
  const [meanLooks, medianLooks] = [looks.reduce((a, b) => a + b) / sheets, looks[sheets / 2]];
  t.diagnostic(JSON.stringify({ ...totals, meanLooks, medianLooks, mostLooks: looks.at(-1), missedOneIn }));
  assert.equal(totals.notOwn, 0);
  // One hard hand sways the mean of a few sheets.
  assert.ok(medianLooks <= 10 && totals.wrongSide <= 2 * sheets && missedOneIn >= 1000);
});

test("of real hand-filled 9x9 grids, few cells are misread, and all of those are doubtful", needsShared, async (t) => {
  const totals = {
    written: 0,
    misread: 0,
    empty: 0,
    takenForEntries: 0,
    printed: 0,
    misprinted: 0,
    wrongSide: 0,
    undoubted: 0,
  };
  for (const { file, rows, printed } of sharedJson("hand-filled/expected.json")) {
    const { cells } = readPicture(await decoded(readFileSync(sharedPath(`hand-filled/files/${file}`))));
    assert.equal(cells.length, 81, file);
    const [expected, kinds] = [rows.join(" ").split(" "), printed.join("")];
    cells.forEach(({ entry, doubtful, written }, cell) => {
      const [all, wrong] = {
        h: ["written", "misread"],
        p: ["printed", "misprinted"],
        ".": ["empty", "takenForEntries"],
      }[kinds[cell]];
      const isWrong = (entry ?? ".") !== expected[cell];
      totals[all]++;
      totals[wrong] += Number(isWrong);
      totals.undoubted += Number(isWrong && !doubtful);
      totals.wrongSide += Number(entry !== null && kinds[cell] === (written ? "p" : "h"));
    });
  }
  t.diagnostic(JSON.stringify(totals));
  assert.ok(totals.misread <= 0.015 * totals.written && totals.takenForEntries <= 0.03 * totals.empty);
  assert.equal(totals.undoubted, 0);
});

test("reviewPaper names a bad argument, and works on after it", () => {
  const cells = HEX_CELLS.map((entry) => ({ entry, doubtful: false, written: false, certainty: 1 }));
  const withFirst = (change) => cells.with(0, { ...cells[0], ...change });
  for (const bad of [null, "text", cells.with(3, null), withFirst({ entry: 5 }), withFirst({ written: undefined })]) {
    assert.throws(() => reviewPaper(bad), TypeError);
  }
  for (const bad of [
    cells.slice(1),
    [...cells, cells[0]],
    withFirst({ certainty: NaN }),
    withFirst({ entry: "x".repeat(1e6) }),
  ]) {
    assert.throws(() => reviewPaper(bad), RangeError);
  }
  assert.deepEqual(reviewPaper(withFirst({ doubtful: true }), { entries: "0-F" }), {
    puzzle: null,
    toConfirm: [{ row: 1, column: 1 }],
  });
});
