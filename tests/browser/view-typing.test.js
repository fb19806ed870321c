// Typing in a GridView that knows its entries.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HEX, HEX_CELLS, seeded, validCells } from "../support/grids.js";
import { cellAt, marked } from "../support/page.js";
import { NUMBERS, announced, compose, paste, take, type, useView } from "../support/view.js";

const open = useView();
const hex = { settings: { entries: HEX } };
const numbers = { settings: { entries: NUMBERS } };
const withEntries = (...some) => ({ settings: { entries: [...some, ...HEX.slice(some.length)] } });
const boardOf = (page) => page.evaluate("owner.board");

/** Each case is keys, the edits that they make, and the cell that they end in, from the first cell of a new view. */
async function assertCases(t, owner, cases) {
  const page = await open(t, owner);
  for (const [keys, ...expected] of cases) {
    await page.evaluate((owner) => {
      globalThis.owner.view.destroy();
      globalThis.mount(owner);
      globalThis.owner.view.focus();
    }, owner);
    assert.deepEqual(await type(page, keys), expected, keys);
  }
}

test("a grid of 0 to F goes in with 256 keys in lower case", async (t) => {
  const page = await open(t, hex);
  await page.keyboard.type(HEX_CELLS.join("").toLowerCase());
  assert.deepEqual([await boardOf(page), await page.evaluate("owner.edits.length")], [HEX_CELLS, 256]);
});

test("a grid of 1 to 16 goes in across its givens, and no half-typed entry reaches the owner", async (t) => {
  const cells = validCells(seeded(2), NUMBERS);
  const givens = { ...cells.map((entry, index) => (index % 3 === 0 ? entry : null)) };
  const page = await open(t, { ...numbers, givens });
  const [edits] = await type(page, cells.map((entry) => (entry === "1" ? "1 " : entry)).join(""));
  const expected = cells.map((entry, index) => `${(index >> 4) + 1},${(index & 15) + 1}=${entry}`);
  assert.deepEqual(
    edits.split(" "),
    expected.filter((_, index) => !givens[index]),
  );
});

test("one key fills, replaces, empties or moves", (t) =>
  assertCases(t, { ...hex, board: { 0: "8" }, givens: { 2: "C" } }, [
    ["aB", "1,1=A 1,2=B", "1,3"],
    ["5{ArrowLeft}5", "1,1=5 1,1=5", "1,2"],
    [" ", "", "1,2"],
    [".", "1,1=null", "1,2"],
    ["  7", "", "1,4"],
    ["  .", "", "1,4"],
    ["  x", "", "1,3"],
    ["x5", "1,1=5", "1,2"],
    ["{Backspace}{Backspace}", "1,1=null", "1,1"],
    ["{Delete}", "1,1=null", "1,1"],
    [" {Backspace}", "", "1,1"],
    ["  {Delete}{Backspace}", "", "1,2"],
    ["{End}12", "1,16=1 2,1=2", "2,2"],
  ]));

test("a 1 waits for a second digit, and is settled with one move at most", (t) =>
  assertCases(t, numbers, [
    ["1", "", "1,1"],
    ["2", "1,1=2", "1,2"],
    ["111", "1,1=11", "1,2"],
    ["1 ", "1,1=1", "1,2"],
    ["1{Enter}", "1,1=1", "1,2"],
    ["1{ArrowDown}", "1,1=1", "2,1"],
    ["1{ArrowLeft}", "1,1=1", "1,1"],
    ["1{Tab}", "1,1=1", "1,1"],
    ["17", "1,1=1 1,2=7", "1,3"],
    ["1.", "1,1=1 1,2=null", "1,3"],
    ["1x2", "1,1=1 1,2=2", "1,3"],
    ["0", "", "1,1"],
    ["1{Backspace}2", "1,1=2", "1,2"],
    ["1{Escape}{Tab}", "", "1,1"],
    ["{Control+End}17", "16,16=1", "16,16"],
  ]));

test("case counts if it parts two entries, a dot may be an entry, and entries may be words", async (t) => {
  await assertCases(t, withEntries("a", "."), [["aA.b", "1,1=a 1,2=A 1,3=.", "1,4"]]);
  await assertCases(t, withEntries("x.y", "EF29", "😀"), [
    ["ef29X.Y😀", "1,1=EF29 1,2=x.y 1,3=😀", "1,4"],
    ["ex.y", "1,1=E 1,2=x.y", "1,3"],
    ["ef25", "", "1,1"],
    ["ef ", "", "1,2"],
    ["ef{Backspace} ", "1,1=E", "1,2"],
  ]);
});

test("a half-typed entry shows without the old entry's marks, and outlasts a render", async (t) => {
  const page = await open(t, { ...numbers, board: { 0: "5", 1: "5" }, givens: { 16: "12" } });
  await page.keyboard.type("1");
  await page.evaluate((entries) => (globalThis.owner.render(), globalThis.owner.view.configure({ entries })), NUMBERS);
  assert.deepEqual([await cellAt(page, 1, 1).textContent(), await marked(page, "clash")], ["1", ["1,2"]]);
  assert.equal(await page.getAttribute(".hexadoku-field", "aria-label"), "Row 1, column 1: 1. Still typing.");
  await cellAt(page, 2, 1).click();
  assert.deepEqual(await type(page, "1"), ["1,1=1", "2,1"]);
  assert.deepEqual([await cellAt(page, 2, 1).textContent(), await marked(page, "waiting")], ["12", ["2,1"]]);
});

test("the undo keys take back a half-typed entry, and are the owner's when there is none", async (t) => {
  const page = await open(t, { ...numbers, board: { 0: "8" } });
  await page.evaluate('addEventListener("keydown", ({ code }) => code === "KeyZ" && owner.undone++)');
  for (const undo of ["{Control+z}", "{Meta+z}"]) {
    assert.deepEqual(await type(page, `1${undo}`), ["", "1,1"]);
    assert.deepEqual([await cellAt(page, 1, 1).textContent(), await page.evaluate("owner.undone")], ["8", 0]);
  }
  assert.deepEqual(await type(page, "2{Control+z}"), ["1,1=2", "1,2"]);
  assert.equal(await page.evaluate("owner.undone"), 1);
  // Redo takes nothing back.
  assert.deepEqual(await type(page, "1{Control+Shift+z}2"), ["1,2=12", "1,3"]);
});

test("the owner's own calls drop a half-typed entry", async (t) => {
  for (const call of ["select({ row: 3, column: 3 })", "configure({ entries: null })", "destroy()"]) {
    const page = await open(t, numbers);
    await page.keyboard.type("1");
    await page.evaluate(`owner.view.${call}`);
    await page.click("#outside");
    assert.deepEqual([(await take(page))[0], await marked(page, "waiting")], ["", []], call);
  }
});

test("a refused key is seen and heard, and shakes only where motion is welcome", async (t) => {
  for (const [reducedMotion, animation] of Object.entries({ "no-preference": "hexadoku-shake", reduce: "none" })) {
    const page = await open(t, hex, { reducedMotion, prepare: (page) => page.clock.install() });
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.type("x");
    assert.deepEqual(
      await cellAt(page, 1, 1).evaluate((cell) => {
        const { outlineStyle, animationName } = getComputedStyle(cell);
        return [outlineStyle, animationName, cell.querySelector("input").value];
      }),
      ["dashed", animation, ""],
    );
    assert.equal(await announced(page), "x is not an entry of this grid.");
    await page.clock.runFor(1000);
    assert.deepEqual(await marked(page, "refused"), []);
  }
});

test("after the owner throws, the selection stays and the next key starts clean", async (t) => {
  const page = await open(t, numbers);
  await page.evaluate('void (owner.answer = () => { throw new Error("Refused by the owner") })');
  assert.deepEqual(await type(page, "125"), ["1,1=12 1,1=5", "1,1"]);
  assert.deepEqual([await page.evaluate("owner.errors.length"), await cellAt(page, 1, 1).textContent()], [2, ""]);
});

test("one pasted entry fills the cell, and any other paste is the owner's", async (t) => {
  const page = await open(t, { ...hex, givens: { 1: "3" } });
  await page.evaluate(`owner.pasted = [], addEventListener("paste", (event) =>
    owner.pasted.push([event.clipboardData.getData("text"), event.defaultPrevented]))`);
  assert.deepEqual(await paste(page, " c\n"), ["1,1=C", "1,1"]);
  assert.deepEqual(await paste(page, "1 2 3"), ["", "1,1"]);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await paste(page, "4"), ["", "1,2"]);
  assert.deepEqual(await page.evaluate("owner.pasted"), [["1 2 3", false]]);
});

test("input methods and phone keyboards need no key codes", async (t) => {
  const page = await open(t, { ...numbers, givens: { 1: "7" } });
  const insert = (text) => page.keyboard.insertText(text).then(() => take(page));
  for (const text of ["１", "１２"]) await compose(page, text);
  assert.deepEqual(await take(page), ["", "1,1"]);
  assert.deepEqual(await insert("１２"), ["1,1=12", "1,2"]);
  await compose(page, "5");
  assert.deepEqual(await insert("5"), ["", "1,3"]);
  assert.deepEqual(await insert("1 2 3 4 5 6 7 8 9 10 11"), ["", "1,3"]);
  await page.$eval(".hexadoku-field", (field) =>
    field.dispatchEvent(new InputEvent("beforeinput", { inputType: "deleteContentBackward" })),
  );
  assert.deepEqual(await take(page), ["", "1,2"]);

  await cellAt(page, 2, 1).click();
  await compose(page, "9");
  await cellAt(page, 3, 1).click();
  await compose(page, "1");
  await cellAt(page, 4, 1).click();
  await compose(page, "8");
  await page.click("#outside");
  assert.equal((await take(page))[0], "2,1=9 3,1=1 4,1=8");
  assert.deepEqual(await marked(page, "cell:focus-within"), []);
});

test("the Enter or Space that ends a composition makes no second move", async (t) => {
  const page = await open(t, hex);
  await page.$eval(".hexadoku-field", (field) => {
    const compose = (text) => {
      field.dispatchEvent(new CompositionEvent("compositionstart"));
      field.value = text;
      field.dispatchEvent(new CompositionEvent("compositionend"));
    };
    // As in Safari.
    compose("a");
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true }));
    // As on Android.
    compose("b");
    field.value = " ";
    field.dispatchEvent(new InputEvent("input"));
  });
  assert.deepEqual(await take(page), ["1,1=A 1,2=B", "1,3"]);
});

test("without entries it types the grid's own, or 0 to F where too few show", async (t) => {
  const page = await open(t, { settings: { pad: true } });
  const keys = () => page.locator(".hexadoku-key").allTextContents();
  assert.deepEqual([await type(page, "a12g"), await keys()], [["1,1=A 1,2=1 1,3=2", "1,4"], HEX]);
  await page.evaluate("owner.board = Array(256).fill(null).with(255, 16), owner.render()");
  assert.deepEqual([await type(page, "12a"), await keys()], [["1,4=12", "1,5"], NUMBERS]);
  await page.evaluate((entries) => globalThis.owner.view.configure({ entries }), HEX);
  assert.deepEqual(await keys(), HEX);
  await page.evaluate("owner.view.configure({ entries: null })");
  assert.deepEqual(await keys(), NUMBERS);
  await page.evaluate("owner.render('no grid')");
  assert.deepEqual(await keys(), HEX);
});
