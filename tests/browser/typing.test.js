// Getting a grid in.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, HEX_CELLS, TYPO, rowsText, taskText } from "../support/grids.js";
import {
  PHONE,
  advised,
  cellAt,
  marked,
  messageOf,
  paste,
  press,
  shownEntries,
  textOf,
  usePage,
  verdictOf,
} from "../support/page.js";
import { PUZZLE, SOLUTION, dotted, inNumbers } from "../support/puzzle.js";

const open = usePage();
const firstCells = async (page, count) => (await shownEntries(page)).slice(0, count);
const padKeys = (page) =>
  page.$$eval(".hexadoku-pad button", (keys) => keys.map((key) => [key.textContent, key.offsetLeft, key.offsetTop]));

async function newGrid(t, alphabet, options) {
  const page = await open(t, options);
  await press(page, "Type it in");
  await press(page, alphabet);
  return page;
}

test("a grid of 0 to F goes in with 256 keys, in lower case", async (t) => {
  const page = await newGrid(t, "0–F");
  await page.keyboard.type(HEX_CELLS.join("").toLowerCase());
  assert.deepEqual([await verdictOf(page), await textOf(page)], ["VALID", taskText(HEX_CELLS)]);
  assert.equal(await page.textContent("#judge"), "");
});

test("it goes in with 256 taps on a pad that never changes or moves", async (t) => {
  const page = await newGrid(t, "0–F", PHONE);
  const keys = await padKeys(page);
  const places = new Map();
  for (const key of await page.locator(".hexadoku-key").all())
    places.set(await key.textContent(), await key.boundingBox());
  for (const entry of HEX_CELLS) await page.touchscreen.tap(places.get(entry).x + 10, places.get(entry).y + 10);
  assert.deepEqual([await verdictOf(page), await textOf(page)], ["VALID", taskText(HEX_CELLS)]);
  assert.deepEqual(await padKeys(page), keys);
  await page.locator(".hexadoku-undo").tap();
  assert.equal(await verdictOf(page), "INCOMPLETE");
});

test("numbers go in without a false alarm", async (t) => {
  const page = await newGrid(t, "1–16");
  const verdicts = await page.evaluateHandle(() => {
    const [seen, word] = [new Set(), document.getElementById("word")];
    new MutationObserver(() => seen.add(word.textContent)).observe(word, { childList: true });
    return seen;
  });
  const numbers = inNumbers(SOLUTION);
  await page.keyboard.type(numbers.map((entry) => (entry === "1" ? "1 " : entry)).join(""));
  assert.deepEqual(await shownEntries(page), numbers);
  assert.deepEqual(await verdicts.evaluate((seen) => [...seen]), ["VALID"]);
});

test("any 16 entries will do, and others are refused", async (t) => {
  const page = await open(t);
  await press(page, "Type it in");
  await page.fill("#own-entries", "ABC");
  await press(page, "Start");
  assert.match(await page.textContent("#alphabet-refusal"), /16 different entries/);
  for (const entries of ["uncopyrightable.", "αβγδεζηθικλμνξοπ"]) {
    await page.fill("#own-entries", entries);
    await press(page, "Start");
    await page.keyboard.type(entries);
    assert.deepEqual([await firstCells(page, 17), await verdictOf(page)], [[...entries, ""], "INCOMPLETE"]);
    for (const name of ["New", "Type it in"]) await press(page, name);
  }
});

test("in a pasted grid a key replaces the entry, and one outside its alphabet is refused", async (t) => {
  const page = await open(t, { text: rowsText(HEX_CELLS) });
  await cellAt(page, 1, 1).click();
  await page.keyboard.type("85z");
  assert.deepEqual(await marked(page, "refused"), ["1,3"]);
  assert.deepEqual(await firstCells(page, 3), ["8", "5", HEX_CELLS[2]]);
});

test("the pad of a pasted grid keeps an entry whose last cell is emptied", async (t) => {
  const cells = inNumbers(PUZZLE).map((entry) => (entry > 9 ? "" : entry));
  const page = await open(t, { text: dotted(cells.with(0, "16")), ...PHONE });
  const keys = await padKeys(page);
  assert.equal(keys[15][0], "16");
  await cellAt(page, 1, 1).tap();
  await page.locator(".hexadoku-erase").tap();
  assert.deepEqual([await firstCells(page, 1), await padKeys(page)], [[""], keys]);
});

test("a grid that hides its alphabet says which keys it takes, and can be told", async (t) => {
  const page = await open(t, { text: dotted(PUZZLE.map((entry) => (entry === "0" ? "" : entry))) });
  assert.match(await page.locator("#notes .doubtful:visible").textContent(), /The keys type 0–F\./);
  await page.selectOption("#entries", "1–G");
  await cellAt(page, 1, 1).click();
  await page.keyboard.type("g");
  assert.deepEqual(await firstCells(page, 1), ["G"]);
});

test("a new grid can be given other entries", async (t) => {
  const page = await newGrid(t, "0–F");
  await page.keyboard.type("123");
  await page.getByText("How it was read").click();
  await page.selectOption("#entries", "1–G");
  await cellAt(page, 1, 4).click();
  await page.keyboard.type("g");
  await advised(page);
  assert.deepEqual([await firstCells(page, 4), await verdictOf(page)], [[..."123G"], "INCOMPLETE"]);
});

test("the grid of an empty page asks for the alphabet", async (t) => {
  const page = await open(t);
  await cellAt(page, 3, 3).click();
  await press(page, "A–P");
  await page.keyboard.type("p");
  assert.deepEqual(await firstCells(page, 2), ["P", ""]);
});

test("undo takes back one cell and its selection, in any keyboard layout", async (t) => {
  const page = await newGrid(t, "0–F");
  await page.keyboard.type("123");
  await cellAt(page, 9, 9).click();
  const session = await page.context().newCDPSession(page);
  const CONTROL = 2;
  // Russian has я where Z is, and French has its z on the key that is W elsewhere.
  for (const [key, code, left, selected] of [
    ["я", "KeyZ", ["1", "2", ""], "1,3"],
    ["z", "KeyW", ["1", "", ""], "1,2"],
    ["w", "KeyZ", ["1", "", ""], "1,2"],
  ]) {
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", modifiers: CONTROL, key, code });
    assert.deepEqual([await firstCells(page, 3), await marked(page, "selected")], [left, [selected]], key);
  }
});

test("typed text is undone a word at a time", async (t) => {
  const page = await open(t);
  await page.locator("#text").pressSequentially("10 11 12");
  for (const left of ["10 11 ", "10 ", ""]) {
    await page.keyboard.press("ControlOrMeta+Z");
    assert.equal(await textOf(page), left);
  }
});

test("a pasted grid is taken wherever the focus is, and the textarea pastes as ever", async (t) => {
  const page = await open(t);
  await paste(page, EXAMPLE);
  assert.equal(await textOf(page), EXAMPLE);
  await cellAt(page, 2, 2).click();
  await paste(page, TYPO);
  assert.equal(await textOf(page), TYPO);

  await cellAt(page, 5, 9).click();
  await paste(page, "EF29");
  assert.equal(await cellAt(page, 5, 9).textContent(), "EF29");
  await page.focus("#new");
  await paste(page, "c\n");
  assert.equal(await textOf(page), EXAMPLE);

  for (const stray of ["Dear diary", HEX_CELLS.slice(0, 16).join(" ")]) {
    await paste(page, stray);
    assert.match(await messageOf(page), /nothing has changed/);
  }
  await page.press("#text", "ControlOrMeta+End");
  await paste(page, TYPO);
  assert.equal(await textOf(page), EXAMPLE + TYPO);
});

test("Tab and then Space or Enter, from the grid, change nothing", async (t) => {
  for (const text of [TYPO, dotted(PUZZLE), dotted(PUZZLE.map((entry, cell) => (cell < 6 ? entry : "")))]) {
    const page = await open(t, { text });
    for (const key of ["Space", "Enter"]) {
      await cellAt(page, 1, 1).click();
      await advised(page);
      for (const stray of ["Tab", key]) await page.keyboard.press(stray);
      assert.deepEqual([await textOf(page), await marked(page, "given")], [text, []]);
    }
  }
});
