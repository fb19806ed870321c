import assert from "node:assert/strict";
import { test } from "node:test";
import { HEX, rowsText, seeded, spoilt, taskText } from "../bench/grids.js";
import { EXAMPLE, HEX_CELLS, SHORT_ROW, TYPO, UNFINISHED } from "../support/grids.js";
import {
  advised,
  cellAt,
  cellsWhere,
  fromMenu,
  leadOf,
  marked,
  offered,
  openRow,
  press,
  selectionOf,
  showRules,
  textOf,
  usePage,
  verdictOf,
} from "../support/page.js";
import { PUZZLE, dotted } from "../support/puzzle.js";
import { fragmentOf, showReading } from "../support/saved.js";
import { savedTexts } from "../support/saved.js";

const open = usePage();
const units = async (page) => Promise.all(["in-row", "in-column", "in-box"].map((mark) => marked(page, mark)));

/** The example, with the two cells of each pair exchanged. */
function swapped(...pairs) {
  const lines = EXAMPLE.split("\n").map((line) => line.split(" "));
  for (const [row, column, otherRow, otherColumn] of pairs) {
    const [one, other] = [lines[row], lines[otherRow]];
    [one[column - 1], other[otherColumn - 1]] = [other[otherColumn - 1], one[column - 1]];
  }
  return lines.map((line) => line.join(" ")).join("\n");
}

test("each example gets its verdict, and only the typo lights anything", async (t) => {
  const page = await open(t);
  for (const [example, verdict, lit] of [
    ["The task's example", "VALID", [0, 0, 0]],
    ["One mistake", "INVALID", [16, 16, 16]],
    ["Half solved", "DEAD END", [0, 0, 0]],
  ]) {
    await press(page, example);
    await advised(page);
    assert.deepEqual([await verdictOf(page), (await units(page)).map(({ length }) => length)], [verdict, lit], example);
    assert.equal(await page.isVisible("#examples"), false);
    await press(page, "New");
  }
});

test("a wrong row, column or box lights its own kind of unit and no other", async (t) => {
  const page = await open(t);
  const boxes = cellsWhere((row, column) => (row <= 4 || (row > 8 && row <= 12)) && column > 4 && column <= 12);
  for (const [name, text, verdict, lit] of [
    ["valid", EXAMPLE, "VALID", [[], [], []]],
    ["wrong row", swapped([6, 3, 7, 3]), "INVALID", [cellsWhere((row) => row === 6 || row === 7), [], []]],
    [
      "wrong column",
      swapped([10, 6, 10, 7]),
      "INVALID",
      [[], cellsWhere((_, column) => column === 6 || column === 7), []],
    ],
    ["wrong box", swapped([1, 6, 1, 12], [9, 6, 9, 12]), "INVALID", [[], [], boxes]],
    ["unfinished", UNFINISHED, "INCOMPLETE", [[], [], []]],
  ]) {
    await page.fill("#text", text);
    await advised(page);
    assert.deepEqual([await verdictOf(page), await units(page)], [verdict, lit], name);
  }
});

test("lit cells look different from unlit ones", async (t) => {
  const page = await open(t, { text: TYPO });
  await advised(page);
  const looks = await Promise.all(
    [
      [1, 1],
      [5, 1],
      [5, 4],
      [5, 9],
    ].map(([row, column]) =>
      cellAt(page, row, column).evaluate((cell) =>
        [cell, cell.firstChild].map((part) => getComputedStyle(part).backgroundColor).join(),
      ),
    ),
  );
  assert.equal(new Set(looks).size, 4);
});

test("the culprit stands out, one click mends it, and one undo takes that back", async (t) => {
  const page = await open(t, { text: TYPO });
  await advised(page);
  assert.equal(await page.textContent("#lead"), "Row 5, column 9 is 7. It should be C.");
  assert.deepEqual(
    [await marked(page, "culprit"), await marked(page, "clash")],
    [["5,9"], ["4,9", "5,4", "5,9", "7,10"]],
  );
  assert.deepEqual(
    (await units(page)).map(({ length }) => length),
    [16, 16, 16],
  );
  await press(page, "Fix it");
  assert.deepEqual([await textOf(page), await verdictOf(page), await marked(page, "clash")], [EXAMPLE, "VALID", []]);
  await press(page, "Undo");
  assert.deepEqual([await textOf(page), (await marked(page, "clash")).length], [TYPO, 4]);
  await fromMenu(page, "Redo");
  assert.deepEqual(
    [await verdictOf(page), await marked(page, "clash"), await marked(page, "culprit")],
    ["VALID", [], []],
  );
});

test("a chosen problem lights only itself and selects its text", async (t) => {
  const page = await open(t, { text: TYPO });
  await advised(page);
  await showRules(page);
  await page.getByRole("button", { name: /^Column 9/ }).click();
  assert.deepEqual(await units(page), [[], cellsWhere((_, column) => column === 9), []]);
  assert.deepEqual(
    [await marked(page, "clash"), await selectionOf(page)],
    [
      ["4,9", "5,9"],
      [6, "7"],
    ],
  );
  await page.keyboard.press("Escape");
  assert.equal((await marked(page, "clash")).length, 4);
});

test("the caret marks its cell, and a cell marks its text and its like", async (t) => {
  const page = await open(t, { text: TYPO });
  await page.keyboard.press("ArrowLeft");
  await page.waitForSelector('.hexadoku-selected[data-row="16"][data-column="16"]');
  await cellAt(page, 1, 16).click();
  assert.equal(await page.textContent("#mirror .current"), "EF29");
  assert.equal((await marked(page, "same")).length, 15);
  assert.deepEqual(await page.locator("#mirror .problem").allTextContents(), ["7"]);
  assert.equal((await page.textContent("#line-numbers")).split("\n").length, 18);
});

test("a short row shows in the grid", async (t) => {
  const page = await open(t, { text: SHORT_ROW });
  assert.deepEqual([await verdictOf(page), await marked(page, "in-row")], ["INVALID", cellsWhere((row) => row === 1)]);
  assert.equal(
    await cellAt(page, 1, 16).getAttribute("aria-label"),
    "Row 1, column 16: empty. Row 1 has 15 entries, not 16.",
  );
});

test("the card names two short rows in turn", async (t) => {
  const page = await open(t, { text: SHORT_ROW.replace("9 B C 0", "9 B C") });
  const first = await leadOf(page);
  await press(page, "Next");
  assert.deepEqual([first, await leadOf(page)], ["Row 1 has 15 entries, not 16.", "Row 5 has 15 entries, not 16."]);
});

test("a character that the list lacks is one mistake, and no cell is blamed", async (t) => {
  const page = await open(t, { text: EXAMPLE.replace("A B C", "A C") });
  assert.equal(await leadOf(page), "The list of usable characters lacks B, which 16 cells have.");
  assert.deepEqual([await offered(page), await marked(page, "culprit")], [["Show it in the text"], []]);
  assert.match(await page.textContent("#mirror .problem"), /^0 1 2 /);
});

test("an unfinished grid is no success, and keeps its solution until asked", async (t) => {
  const page = await open(t, { text: EXAMPLE });
  const colour = () => page.$eval("#word", (word) => getComputedStyle(word).color);
  const success = await colour();
  await page.fill("#text", UNFINISHED);
  await advised(page);
  assert.notEqual(await colour(), success);
  assert.equal(await page.textContent("#summary"), "3 cells left to fill.");
  assert.equal(await cellAt(page, 1, 1).textContent(), "");
  await fromMenu(page, "Fill in the solution");
  assert.equal(await textOf(page), EXAMPLE);
});

test("a dead end is explained when asked, in the grid and in the text", async (t) => {
  // No entry fits row 1, column 1.
  const cells = Array.from({ length: 256 }, (_, cell) => (cell === 240 ? "0" : (cell > 0 && HEX[cell]) || "."));
  const page = await open(t, { text: rowsText(cells) });
  await advised(page);
  assert.deepEqual([await verdictOf(page), await marked(page, "clash")], ["DEAD END", []]);
  await press(page, "How many are wrong?");
  await press(page, "Which ones?");
  const mistakes = await marked(page, "mistake");
  assert.deepEqual(await marked(page, "selected"), mistakes);
  const [row, column] = mistakes[0].split(",").map(Number);
  assert.equal(await page.textContent("#mirror .current"), cells[16 * (row - 1) + column - 1]);
});

test("a clash with a given that the text leaves out can be chosen, and selects its text", async (t) => {
  // The text leaves out the given 5 of row 1, column 4.
  const text = dotted(Array(256).fill("").with(0, "5"));
  const page = await open(t, { url: fragmentOf({ text, puzzle: dotted(PUZZLE) }) });
  await page.getByText("INVALID", { exact: true }).waitFor();
  await advised(page);
  await showRules(page);
  await page.locator("#problems button").first().click();
  assert.deepEqual([await marked(page, "selected"), await selectionOf(page)], [["1,1"], [1, "5"]]);
});

test("a late answer from the search is not shown on a newer text", async (t) => {
  const page = await open(t);
  const noise = taskText(spoilt(seeded(4), HEX_CELLS, 200));
  const verdicts = await page.$eval(
    "#text",
    (textarea, texts) =>
      texts.map((text) => {
        textarea.value = text;
        textarea.dispatchEvent(new InputEvent("input"));
        return document.getElementById("word").textContent;
      }),
    [noise, EXAMPLE, TYPO],
  );
  assert.deepEqual(verdicts, ["INVALID", "VALID", "INVALID"]);
  await advised(page);
  assert.equal(await page.textContent("#lead"), "Row 5, column 9 is 7. It should be C.");
});

test("hundreds of problems are told one at a time, with no wall of colour", async (t) => {
  const page = await open(t, { text: taskText(spoilt(seeded(4), HEX_CELLS, 256)) });
  await advised(page);
  assert.match(await page.textContent("#position"), /^1 of \d{3}$/);
  assert.deepEqual(
    await page.$$eval(".hexadoku-cell:not(.hexadoku-same)", (cells) => [
      ...new Set(cells.map((cell) => getComputedStyle(cell).backgroundColor)),
    ]),
    ["rgb(255, 255, 255)"],
  );
  await press(page, "Next");
  assert.ok((await units(page)).every(({ length }) => length <= 16));
});

test("several grids are stepped through, and mended in place", async (t) => {
  const page = await open(t, { text: `${EXAMPLE}\n${TYPO}\n${UNFINISHED}` });
  assert.equal(await verdictOf(page), "1 of 3 is wrong");
  await openRow(page, 1);
  assert.deepEqual([await page.textContent("#step"), await verdictOf(page)], ["Grid 1 of 3", "VALID"]);
  await press(page, "Next grid");
  await press(page, "Fix it");
  assert.deepEqual(
    [await page.textContent("#step"), await textOf(page)],
    ["Grid 2 of 3", `${EXAMPLE}\n${EXAMPLE}\n${UNFINISHED}`],
  );
  await press(page, "Next grid");
  assert.equal(await verdictOf(page), "INCOMPLETE");
  await page.press("#text", "ControlOrMeta+Home");
  assert.equal(await page.textContent("#step"), "Grid 1 of 3");
});

test("the page says how it read the text, and can be told otherwise", async (t) => {
  const page = await open(t, { text: rowsText(HEX_CELLS, ",") });
  await showReading(page);
  assert.match(await page.innerText("#notes"), /commas between the cells/);
  await page.selectOption("#blank", "0");
  assert.equal(await verdictOf(page), "INCOMPLETE");
  await page.selectOption("#blank", "Guess");
  await page.check("#task-only");
  assert.equal(await verdictOf(page), "INVALID");
  await page.uncheck("#task-only");
  await press(page, "Rewrite in the task format");
  await page.check("#task-only");
  assert.deepEqual([await verdictOf(page), await textOf(page)], ["VALID", taskText(HEX_CELLS)]);
});

test("the page says so if its script or its module does not load", async (t) => {
  const withoutScript = await open(t, { prepare: (page) => page.route("**/index-*.js", (route) => route.abort()) });
  await withoutScript.getByText("The checker could not load.").waitFor();
  const withoutWasm = await open(t, { prepare: (page) => page.addInitScript("delete globalThis.WebAssembly") });
  assert.match(await withoutWasm.textContent("#summary"), /could not load.*WebAssembly/);
  const prepare = (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  assert.match(await (await open(t, { prepare })).textContent("#summary"), /could not load.*status 404/);
});

test("a text that is pasted while the wasm is on its way is judged, and the saved grid is kept", async (t) => {
  const page = await open(t, { text: EXAMPLE, serviceWorkers: "block" });
  await page.route("**/*.wasm", (route) => page.fill("#text", TYPO).then(() => route.continue()));
  await page.reload();
  assert.deepEqual([await verdictOf(page), await savedTexts(page)], ["INVALID", [TYPO, EXAMPLE]]);
});
