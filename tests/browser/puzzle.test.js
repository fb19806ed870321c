// The ways in which a grid gets its puzzle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { positionOf, rowsText } from "../support/grids.js";
import {
  advised,
  askForPuzzle,
  cellAt,
  cellsWhere,
  leadOf,
  markAllPrinted,
  markNonePrinted,
  markPrinted,
  marked,
  messageOf,
  offered,
  paste,
  press,
  textOf,
  usePage,
  verdictOf,
} from "../support/page.js";
import { OTHER_SOLUTION, PUZZLE, SLIP, SOLUTION, dotted, inNumbers } from "../support/puzzle.js";
import { chooseFile, fragmentOf } from "../support/saved.js";

const open = usePage();
const countGivens = async (page) => (await marked(page, "given")).length;

test("printed cells take no key, last a reload, and can be unmarked", async (t) => {
  const page = await open(t, { text: dotted(PUZZLE) });
  await markAllPrinted(page);
  await page.reload();
  await cellAt(page, 1, 4).click();
  await page.keyboard.type("7");
  assert.deepEqual([await textOf(page), await marked(page, "selected")], [dotted(PUZZLE), ["1,5"]]);
  assert.equal(await countGivens(page), 150);
  await markNonePrinted(page);
  assert.equal(await countGivens(page), 0);
});

test("marking says if the printed cells have no solution, or more than one", async (t) => {
  const page = await open(t);
  for (const [cells, said] of [
    [PUZZLE, /^150 cells are marked. They have one solution\.$/],
    [SLIP, /no solution/],
    [PUZZLE.map((entry, cell) => (cell < 99 ? entry : "")), /several solutions/],
  ]) {
    await page.fill("#text", dotted(cells));
    await markPrinted(page, "All");
    await advised(page);
    assert.match(await page.textContent("#note"), said);
  }
  await page.fill("#text", dotted(PUZZLE.with(0, "5")));
  await markPrinted(page, "All");
  assert.match(await messageOf(page), /break a rule/);
  assert.equal(await countGivens(page), 0);
});

test("a printed cell is switched, put right and switched back, and the user's own entries stay theirs", async (t) => {
  const text = dotted(PUZZLE.with(0, "0").with(3, "9"));
  const page = await open(t, { url: fragmentOf({ text, puzzle: dotted(PUZZLE.with(3, "9")) }) });
  await page.waitForSelector(".hexadoku-given");
  await markPrinted(page);
  await cellAt(page, 1, 4).click();
  assert.equal(await countGivens(page), 149);
  await page.keyboard.type("5");
  for (const key of ["ArrowLeft", "Space", "Escape"]) await page.keyboard.press(key);
  await cellAt(page, 1, 1).click();
  await page.reload();
  const printed = cellsWhere((row, column) => PUZZLE[16 * (row - 1) + column - 1]);
  assert.deepEqual([await marked(page, "given"), await textOf(page)], [printed, dotted(PUZZLE.with(0, "0"))]);
});

test("single cells can be marked in any alphabet, down to the first one", async (t) => {
  const page = await open(t);
  const renamed = (entries) => PUZZLE.map((entry) => entry && entries[parseInt(entry, 16)]);
  for (const cells of [PUZZLE, inNumbers(PUZZLE), renamed("ABCDEFGHIJKLMNOP"), renamed("uncopyrightable!")]) {
    await page.fill("#text", dotted(cells));
    await markPrinted(page);
    for (const cell of [0, 7, 10].map((rank) => PUZZLE.indexOf(rank.toString(16).toUpperCase()))) {
      const { row, column } = positionOf(cell);
      for (const printed of [[`${row},${column}`], []]) {
        await cellAt(page, row, column).click();
        assert.deepEqual([await marked(page, "given"), await verdictOf(page)], [printed, "INCOMPLETE"]);
      }
    }
  }
});

test("marking keeps to the blank mark that was set", async (t) => {
  const page = await open(t, { text: rowsText(PUZZLE.map((entry) => entry || "#")) });
  await page.$eval("#reading", (reading) => (reading.open = true));
  await page.selectOption("#blank", "#");
  await markAllPrinted(page);
  assert.deepEqual([await countGivens(page), await verdictOf(page)], [150, "INCOMPLETE"]);
});

test("the puzzle can be pasted or opened after the answer, and a bad one is refused in place", async (t) => {
  const page = await open(t, { text: dotted(OTHER_SOLUTION) });
  await askForPuzzle(page);
  await paste(page, "Dear diary");
  assert.match(await page.textContent("#puzzle-refusal"), /No grid was found/);
  assert.equal(await page.inputValue("#puzzle-field"), "Dear diary");
  await chooseFile(page, "puzzle.csv", dotted(inNumbers(PUZZLE), ","), "#puzzle-file");
  await page.waitForSelector(".hexadoku-given");
  assert.deepEqual([await verdictOf(page), await textOf(page)], ["INVALID", dotted(OTHER_SOLUTION)]);
});

test("a puzzle that is pasted on its dialog leaves the answer, and unmarking keeps its givens", async (t) => {
  const page = await open(t, { text: dotted(PUZZLE.map((_, cell) => (cell === 1 ? "2" : ""))) });
  await askForPuzzle(page);
  await paste(page, dotted(PUZZLE));
  assert.deepEqual([await countGivens(page), await cellAt(page, 1, 2).textContent()], [150, "2"]);
  await markNonePrinted(page);
  assert.equal(await textOf(page), dotted(PUZZLE.with(1, "2")));
});

test("a puzzle and its answer that are pasted in turn are offered to be joined, in either order", async (t) => {
  for (const [first, second, offer] of [
    [SOLUTION, PUZZLE, "Yes, check my answer"],
    [PUZZLE, SOLUTION, "Yes, check it"],
  ]) {
    const page = await open(t);
    for (const cells of [first, second]) await paste(page, dotted(cells));
    await press(page, offer);
    assert.deepEqual([await textOf(page), await countGivens(page)], [dotted(SOLUTION), 150]);
    await paste(page, dotted(SOLUTION.toReversed()));
    assert.equal(await page.isVisible("#message"), false);
  }
});

test("a text that holds a puzzle and then its answer offers to check one against the other", async (t) => {
  const text = `Puzzle\n${dotted(PUZZLE)}\nAnswer\n${dotted(OTHER_SOLUTION)}`;
  const page = await open(t, { text });
  await press(page, "Check one against the other");
  assert.deepEqual([await verdictOf(page), await textOf(page)], ["INVALID", text]);
  await page.fill("#text", `${dotted(PUZZLE)}\n${dotted(PUZZLE.toReversed())}`);
  assert.equal(await page.isVisible("#pair"), false);
});

test("a miscopied given leads the mistakes, and the answer to another puzzle gets no fix", async (t) => {
  const page = await open(t, { url: fragmentOf({ text: dotted(OTHER_SOLUTION), puzzle: dotted(PUZZLE) }) });
  await page.getByText("1 of 32").waitFor();
  assert.deepEqual(
    [await page.textContent("#summary"), await leadOf(page)],
    ["20 printed cells differ.", "Row 1, column 15 is 0, but the puzzle has 1 there."],
  );
  const other = await open(t, { url: fragmentOf({ text: dotted(SOLUTION.toReversed()), puzzle: dotted(PUZZLE) }) });
  await other.getByText("Is it the wrong puzzle?").first().waitFor();
  await advised(other);
  assert.deepEqual([await offered(other), await marked(other, "culprit")], [["Change the puzzle", "Remove it"], []]);
});

test("a wrong puzzle leaves no trace in a half-solved grid", async (t) => {
  const page = await open(t, { text: dotted(PUZZLE) });
  await askForPuzzle(page);
  await paste(page, dotted(PUZZLE.toReversed()));
  await press(page, "Remove it");
  assert.deepEqual([await textOf(page), await verdictOf(page)], [dotted(PUZZLE), "INCOMPLETE"]);
});

test("a cell that differs from the puzzle can be unmarked", async (t) => {
  const page = await open(t, { url: fragmentOf({ text: dotted(OTHER_SOLUTION), puzzle: dotted(PUZZLE) }) });
  await page.getByText("20 printed cells differ").first().waitFor();
  await markPrinted(page);
  await cellAt(page, 1, 15).click();
  assert.equal(await page.textContent("#summary"), "19 printed cells differ.");
});

test("a dot, and a number with a leading zero, can be printed entries", async (t) => {
  const page = await open(t);
  for (const entries of [". : ; _ 0 1 2 3 4 5 6 7 8 9 a b", "01 1 001 2 3 4 5 6 7 8 9 a b c d e"]) {
    await press(page, "Type it in");
    await page.fill("#own-entries", entries);
    await press(page, "Start");
    await page.keyboard.type(entries.split(" ")[0]);
    await markAllPrinted(page);
    assert.deepEqual(await marked(page, "given"), ["1,1"], entries);
    await press(page, "New");
  }
});

test("a new grid that is given its puzzle is valid once all its cells are typed", async (t) => {
  const page = await open(t);
  for (const name of ["Type it in", "0–F"]) await press(page, name);
  await askForPuzzle(page);
  await paste(page, dotted(PUZZLE));
  await cellAt(page, 1, 1).click();
  await page.keyboard.type(SOLUTION.join(""));
  assert.equal(await verdictOf(page), "VALID");
});

test("the givens that a stored text leaves out are written into it with the next edit", async (t) => {
  const moves = SOLUTION.map((entry, cell) => (PUZZLE[cell] || cell === 0 ? "" : entry));
  const page = await open(t, { url: fragmentOf({ text: dotted(moves), puzzle: dotted(PUZZLE) }) });
  await page.getByText("1 cell left to fill").first().waitFor();
  await cellAt(page, 1, 1).click();
  await page.keyboard.type(SOLUTION[0]);
  assert.deepEqual([await verdictOf(page), await textOf(page)], ["VALID", dotted(SOLUTION)]);
});

test("a given flashes at another entry, and not at its own", async (t) => {
  const page = await open(t, { text: dotted(PUZZLE) });
  await markAllPrinted(page);
  for (const [key, flashing] of [
    ["5", []],
    ["7", ["1,4"]],
  ]) {
    await cellAt(page, 1, 4).click();
    await page.keyboard.type(key);
    assert.deepEqual(await marked(page, "refused"), flashing);
  }
});
