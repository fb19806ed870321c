// `readPicture`, on grids that are drawn in fonts which were kept out of its training.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readPicture } from "../../dist/package/esm/picture.js";
import { check } from "../../dist/package/esm/index.js";
import { FONTS, MARGIN, decoded, drawGrid, photograph, pixelsOf } from "../bench/drawing.js";
import { HEX, seeded, some, validCells } from "../support/grids.js";
import { USUAL, amongPencilMarks, puzzleOf } from "../support/printed.js";

const inCapitals = (entries) => entries.map((entry) => entry.toUpperCase());
const entriesOf = ({ cells }) => cells.map(({ entry }) => entry ?? "");

const LOOKS = {
  "a screenshot": (cells, font) => pixelsOf(drawGrid(cells, { font })),
  "a dark theme": (cells, font) => pixelsOf(drawGrid(cells, { font, paper: "#1b1e24", ink: "#cfd6e0", side: 34 })),
  "ink as bright as its paper": (cells, font) =>
    pixelsOf(
      drawGrid(cells, { font, paper: "#1e1e1e", ink: "#ddd", penOf: (cell) => (cell % 3 ? {} : { ink: "#00f" }) }),
    ),
  "coloured boxes and labels": (cells, font) =>
    pixelsOf(drawGrid(cells, { font, shade: "#bfe3ff", ink: "#203080", hasLabels: true })),
  "pencil marks": (cells, font) =>
    pixelsOf(
      drawGrid(cells, {
        font,
        side: 52,
        pencilMarks: (cell) => HEX.map((mark, place) => ((cell + place) % 3 ? "" : mark)),
      }),
    ),
  "a tilted JPEG": (cells, font) =>
    decoded(photograph(drawGrid(cells, { font }), { degrees: -9, lean: 0.2 }).toBuffer("image/jpeg", 50)),
  "a photo on its side": (cells, font) => pixelsOf(photograph(drawGrid(cells, { font }), { degrees: 93, lean: -0.1 })),
  "a photo upside down": (cells, font) => pixelsOf(photograph(drawGrid(cells, { font }), { degrees: 178 })),
};

Object.entries(LOOKS).forEach(([look, picture], row) => {
  test(`${look}: every cell is right in every alphabet, with few doubts`, async () => {
    for (const [column, alphabet] of USUAL.entries()) {
      const turn = row * USUAL.length + column;
      const [cells, font] = [puzzleOf(seeded(turn + 1), alphabet), FONTS[(turn + row) % FONTS.length]];
      const reading = readPicture(await picture(cells, font));
      assert.deepEqual([reading.entries, entriesOf(reading)], [alphabet, cells].map(inCapitals), font);
      assert.deepEqual(entriesOf(check(reading.text, { entries: reading.entries })), entriesOf(reading));
      // In some fonts only a slight hook tells a J from an I.
      assert.ok(reading.cells.filter(({ doubtful, entry }) => doubtful && entry !== "J").length <= 3, font);
    }
  });
});

test("a typo that is drawn comes back as that typo, even where the right entry looks like it", () => {
  for (const [turn, [right, typo]] of ["8B", "B8", "0D", "EF", "17", "56"].entries()) {
    const cells = validCells(seeded(turn + 1));
    const drawn = cells.with(cells.indexOf(right, 100), typo);
    const reading = readPicture(pixelsOf(photograph(drawGrid(drawn, { font: FONTS[turn] }), { degrees: 3 })));
    assert.deepEqual([entriesOf(reading), check(reading.text).status], [drawn, "invalid"]);
  }
});

test("a symbol outside the alphabet is doubtful, and so is a blotted one", () => {
  const strays = ["G", "H", "P", "12", "17", "X", "Z", "?"];
  const cells = validCells(seeded(3)).map((entry, cell) => strays[cell / 20] ?? entry);
  const reading = readPicture(pixelsOf(drawGrid(cells, { blotted: [255] })));
  const sure = [...strays.keys()].filter((index) => !reading.cells[index * 20].doubtful).map((index) => strays[index]);
  assert.deepEqual([reading.entries, sure, reading.cells[255].doubtful], [HEX, [], true]);
});

const sureCells = ({ cells }) => cells.flatMap(({ entry, doubtful }, cell) => (entry && !doubtful ? [cell] : []));

test("in an unfinished grid, a pencil mark alone in the middle of a cell is not a sure entry", () => {
  const isMark = (cell) => cell % 4 === 0;
  for (const [turn, alphabet] of USUAL.entries()) {
    const cells = puzzleOf(seeded(turn + 20), alphabet);
    const penOf = (cell) => (isMark(cell) ? { height: 0.34 } : {});
    const sure = sureCells(readPicture(pixelsOf(drawGrid(cells, { font: FONTS[turn], side: 52, penOf }))));
    assert.deepEqual(sure.filter(isMark), []);
    assert.ok(sure.length >= cells.filter((entry, cell) => entry && !isMark(cell)).length - 3);
  }
});

test("faint lines among dense pencil marks are nearly always followed rightly, or the picture is refused", (t) => {
  const totals = { pictures: 12 * Number(process.env.MORE_CASES ?? 1), allRight: 0, refused: 0, unflagged: 0 };
  for (let turn = 0; turn < totals.pictures; turn++) {
    const [drawn, pixels] = amongPencilMarks(turn);
    const { size, cells } = readPicture(pixels);
    const wrong = cells.filter(({ entry }, cell) => (entry ?? "") !== drawn[cell]?.toUpperCase());
    assert.ok([0, 16].includes(size), `turn ${turn} is read as size ${size}`);
    totals.refused += Number(size === 0);
    totals.allRight += Number(size === 16 && wrong.length === 0);
    totals.unflagged += Number(wrong.some(({ doubtful }) => !doubtful));
  }
  t.diagnostic(JSON.stringify(totals));
  assert.ok(totals.allRight >= (2 / 3) * totals.pictures && totals.unflagged <= totals.pictures / 100);
});

test("a solution that is printed smaller than its givens is not taken for pencil marks", () => {
  const cells = validCells(seeded(30));
  const reading = readPicture(
    pixelsOf(drawGrid(cells, { side: 52, penOf: (cell) => (cell % 2 ? { height: 0.4 } : {}) })),
  );
  assert.deepEqual(entriesOf(reading), cells);
  assert.ok(sureCells(reading).length >= 253);
});

test("small marks in the last few cells are not a solution", () => {
  for (const [turn, count] of [1, 5, 40].entries()) {
    const marks = some(seeded(turn + 1), count, 256);
    const penOf = (cell) => (marks.includes(cell) ? { height: 0.34 } : {});
    const reading = readPicture(pixelsOf(drawGrid(validCells(seeded(31)), { font: FONTS[turn], side: 52, penOf })));
    assert.deepEqual(
      sureCells(reading).filter((cell) => marks.includes(cell)),
      [],
    );
  }
});

test("a 0 that is printed in each empty cell is no entry", () => {
  for (const [turn, givens] of [100, 140, 250].entries()) {
    for (const alphabet of [USUAL[1], USUAL[4]]) {
      const cells = puzzleOf(seeded(turn + 60), alphabet, givens);
      const pixels = pixelsOf(
        drawGrid(
          cells.map((entry) => entry || "0"),
          { font: FONTS[turn] },
        ),
      );
      for (const reading of [readPicture(pixels), readPicture(pixels, { entries: alphabet })]) {
        assert.deepEqual([reading.entries, entriesOf(reading)], [alphabet, cells]);
      }
    }
  }
});

test("in a mirrored picture, no entry is sure", () => {
  for (const [turn, alphabet] of USUAL.entries()) {
    const pixels = pixelsOf(drawGrid(puzzleOf(seeded(turn + 40), alphabet), { font: FONTS[turn] }));
    const words = new Uint32Array(pixels.data.buffer);
    for (let row = 0; row < pixels.height; row++)
      words.subarray(row * pixels.width, (row + 1) * pixels.width).reverse();
    const reading = readPicture(pixels);
    assert.deepEqual([reading.size, sureCells(reading)], [16, []]);
  }
});

test("entries overrule the guess, and are spelled as they are given", () => {
  const cells = puzzleOf(seeded(4), HEX).map((entry) => (entry === "0" ? "" : entry));
  for (const entries of [HEX, [..."123456789abcdefg"]]) {
    const reading = readPicture(pixelsOf(drawGrid(cells)), { entries });
    assert.deepEqual(
      [reading.entries, entriesOf(reading)],
      [entries, cells.map((drawn) => entries.find((entry) => entry.toUpperCase() === drawn) ?? "")],
    );
  }
});

test("corners run clockwise from the cell's top left, however the picture is turned", () => {
  const side = 40;
  const page = drawGrid(validCells(seeded(5)), { side });
  const near = (corners, expected) =>
    assert.ok(
      corners.flat().every((value, at) => Math.abs(value - expected.flat()[at]) < side / 8),
      `${corners}`,
    );
  const upright = [
    [3, 1],
    [4, 1],
    [4, 2],
    [3, 2],
  ].map((corner) => corner.map((cells) => (MARGIN + cells) * side));
  near(readPicture(pixelsOf(page)).cells[16 + 3].corners, upright);
  const [[left, top], , [right, bottom]] = readPicture(pixelsOf(photograph(page, { degrees: 180 }))).cells[0].corners;
  assert.ok(left > right && top > bottom && right > 600 && bottom > 450);
});

test("a grid of another size is read as that size, which `check` then names", () => {
  const random = seeded(6);
  for (const [size, alphabet] of [
    [4, "1234"],
    [6, "123456"],
    [9, "123456789"],
    [12, "123456789ABC"],
    [25, "ABCDEFGHIJKLMNOPQRSTUVWXY"],
  ]) {
    const cells = Array.from({ length: size * size }, () => (random(2) ? alphabet[random(size)] : ""));
    for (const picture of [drawGrid(cells), photograph(drawGrid(cells), { degrees: 5, lean: 0.1 })]) {
      const reading = readPicture(pixelsOf(picture));
      assert.deepEqual([reading.size, reading.cells.length], [size, size * size]);
      if (size === 9) assert.deepEqual(entriesOf(reading), cells);
      if (size >= 9) assert.match(check(reading.text).problems[0].message, new RegExp(`${size}[x×]${size}`));
    }
  }
});

test("a cropped grid is refused", () => {
  const side = 40;
  const at = (cells) => Math.round((MARGIN + cells) * side);
  const sixteen = drawGrid(validCells(seeded(7)), { side });
  const larger = drawGrid(
    Array.from({ length: 625 }, (_, cell) => HEX[cell % 16]),
    { side },
  );
  for (const [name, pixels] of Object.entries({
    "to 12 by 12 and a half": pixelsOf(sixteen, 0, 0, at(12.5), at(12.5)),
    "to 9 by 9 and a half": pixelsOf(sixteen, at(6.5), at(6.5)),
    "to its middle": pixelsOf(sixteen, at(3.3), at(3.3), 9.6 * side, 9.6 * side),
    "by one column": pixelsOf(sixteen, at(1), 0),
    "by half a row": pixelsOf(sixteen, 0, 0, sixteen.width, at(15.5)),
    "from 25 to 16 and a half": pixelsOf(larger, 0, 0, at(16.5), at(16.5)),
  })) {
    const refused = { size: 0, refusal: "not-whole", text: "", entries: [], cells: [], otherGrids: [] };
    assert.deepEqual(readPicture(pixels), refused, name);
  }
});

test("no pixels make it trap", () => {
  const random = seeded(8);
  for (const [width, height] of [
    [0, 0],
    [1, 1],
    [1, 50_000],
    [50_000, 2],
    [700, 500],
  ]) {
    for (const byte of [() => 0, () => 255, () => random(256)]) {
      const data = Uint8ClampedArray.from({ length: width * height * 4 }, byte);
      assert.equal(readPicture({ data, width, height }).size, 0);
    }
  }
});

test("bad arguments are named, and it works on after them", () => {
  const cells = validCells(seeded(9));
  const pixels = pixelsOf(drawGrid(cells));
  for (const wrong of [
    { data: pixels.data.subarray(4) },
    { width: pixels.width + 1 },
    { height: -1 },
    { width: 1.5 },
  ]) {
    assert.throws(() => readPicture({ ...pixels, ...wrong }), RangeError);
  }
  for (const entries of [[], ["1", "1"], [..."αβγδεζηθικλμνξοπ"], HEX.with(0, "Z")]) {
    assert.throws(() => readPicture(pixels, { entries }), RangeError);
  }
  for (const picture of [null, "a.png", { ...pixels, data: [] }, { ...pixels, width: "1" }]) {
    assert.throws(() => readPicture(picture), TypeError);
  }
  assert.deepEqual(entriesOf(readPicture(pixels)), cells);
});
