import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { HEX, HEX_CELLS } from "../support/grids.js";
import { cellAt } from "../support/page.js";
import { NUMBERS, PHONE, announced, padKey, setWidth, take, textsIn, type, useView } from "../support/view.js";

const open = useView();
const withPad = (entries) => ({ settings: { entries, pad: true }, canUndo: true, isFocused: false });
const keysOf = (page) => page.locator(".hexadoku-pad button").allTextContents();
const boxesOf = (page) => page.$$eval("button", (keys) => keys.map((key) => key.getBoundingClientRect().toJSON()));

async function tap(page, ...names) {
  for (const name of names) await padKey(page, name).tap();
  return take(page);
}

test("a grid of 0 to F goes in with 256 taps, on keys that never move", async (t) => {
  // So low that the grid's first rows are out of sight when the pad is in view.
  const page = await open(t, withPad(HEX), { ...PHONE, viewport: { width: 360, height: 300 } });
  await cellAt(page, 1, 1).tap();
  await page.locator("#outside").scrollIntoViewIfNeeded();
  const boxes = await boxesOf(page);
  for (const entry of HEX_CELLS) {
    const { x, y, width, height } = boxes[HEX.indexOf(entry)];
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  assert.deepEqual(await page.evaluate("[owner.board, owner.edits.length]"), [HEX_CELLS, 256]);
  assert.deepEqual([await keysOf(page), await boxesOf(page)], [[...HEX, "Erase", "Undo"], boxes]);
});

test("at 360 px the keys are 44 px high, and hold long entries and labels", async (t) => {
  const page = await open(t, withPad(NUMBERS.map((number) => `WMW${number}`)), PHONE);
  await page.evaluate('owner.view.configure({ labels: { undo: "Rückgängig machen" } })');
  for (const { height, width, right } of await boxesOf(page)) assert.ok(height >= 44 && width >= 24 && right <= 360);
  assert.ok((await textsIn(page, ".hexadoku-key")).every((key) => key.isWhole));
  const isClipped = (keys) => keys.some((key) => key.scrollWidth > key.clientWidth);
  assert.equal(await page.$$eval(".hexadoku-erase, .hexadoku-undo", isClipped), false);
});

test("at 350 and 400 px the pad is two rows of keys, each with its entry whole on one line", async (t) => {
  const page = await open(t, withPad(NUMBERS));
  for (const width of [350, 400]) {
    await setWidth(page, width);
    for (const entries of [NUMBERS, ["EF29", "WMW1", "WMWMW", ...NUMBERS.slice(3)]]) {
      await page.evaluate((entries) => globalThis.owner.view.configure({ entries }), entries);
      for (const key of await textsIn(page, ".hexadoku-key")) {
        assert.ok(key.size >= 12 && key.lines === 1 && key.isWhole, JSON.stringify(key));
      }
      for (const key of await boxesOf(page)) assert.ok(key.width >= 24);
      assert.equal((await page.locator(".hexadoku-pad").boundingBox()).height, 91);
    }
  }
});

test("keys fill and move on, pass over givens, erase and undo", async (t) => {
  const page = await open(t, { ...withPad(NUMBERS), givens: { 2: "9" } }, PHONE);
  assert.deepEqual(await tap(page, "1", "12", "3", "Erase"), ["1,1=1 1,2=12", "1,5"]);
  assert.equal(await announced(page), "Row 1, column 5: empty.");
  await cellAt(page, 1, 2).tap();
  assert.deepEqual(await tap(page, "Erase", "Erase", "Erase", "Undo"), ["1,2=null", "1,4"]);
  await page.keyboard.type("1");
  assert.deepEqual(await tap(page, "2"), ["1,4=1 1,5=2", "1,6"]);
  await page.keyboard.type("1");
  await tap(page, "Undo");
  assert.deepEqual([await type(page, " "), await page.evaluate("owner.undone")], [["", "1,7"], 1]);
});

test("with no cell selected, a key overwrites nothing", async (t) => {
  const page = await open(t, { ...withPad(HEX), board: { 0: "7" } }, PHONE);
  assert.deepEqual(await tap(page, "A"), ["", "1,1"]);
});

test("the pad works by keyboard, and keeps the focus", async (t) => {
  const page = await open(t, { ...withPad(HEX), isFocused: true });
  assert.deepEqual(await type(page, "{Tab}{Enter}{Tab}{Space}{Space}"), ["1,1=0 1,2=1 1,3=1", "1,4"]);
});

test("with the pad no tap raises the system keyboard, even on the selected cell", async (t) => {
  const page = await open(t, withPad(HEX), PHONE);
  const modeAfterTap = () =>
    cellAt(page, 1, 1)
      .tap()
      .then(() => page.getAttribute(".hexadoku-field", "inputmode"));
  assert.deepEqual([await modeAfterTap(), await modeAfterTap()], ["none", "none"]);
  await page.evaluate("owner.view.configure({ pad: false })");
  assert.equal(await modeAfterTap(), "text");
});

test("the pad needs onEdit, Undo needs onUndo, and destroy removes it all", async (t) => {
  const page = await open(t, { settings: { pad: true }, board: HEX_CELLS });
  assert.deepEqual(await keysOf(page), [...HEX, "Erase"]);
  await page.evaluate("owner.view.destroy(), owner.view.configure({ pad: true })");
  assert.equal(await page.innerHTML("#grid"), "");
  assert.deepEqual(await keysOf(await open(t, { ...withPad(HEX), isReadOnly: true })), []);
});

test("axe-core finds nothing with the pad, givens, mistakes and a half-typed entry", async (t) => {
  const owner = {
    ...withPad(NUMBERS),
    isFocused: true,
    board: { 1: "5", 2: "5", 20: "3", 40: "4" },
    givens: { 1: "5", 40: "6", 60: "12" },
    highlight: { mistakes: [{ row: 2, column: 5 }] },
  };
  for (const [options, theme] of [
    [{}, ""],
    [PHONE, "--hexadoku-background: #111; --hexadoku-text: #eee"],
  ]) {
    const page = await open(t, owner, options);
    await page.addStyleTag({ content: `#grid { ${theme} }` });
    await page.keyboard.type("x1");
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      globalThis.axe.run({ rules: { "target-size": { enabled: true } } }),
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
  }
});
