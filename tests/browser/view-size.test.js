// How a GridView fits a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { positionOf } from "../support/grids.js";
import { setWidth, textsIn, useView } from "../support/view.js";

const open = useView();
const PHONE_WIDTHS = [350, 345, 320];

/** Each entry fills a row's first cells: as a given, a clash, a mistake and a culprit. */
function withEveryMark(entries) {
  const column = (offset) => entries.map((_, row) => row * 16 + offset);
  const filled = (...offsets) =>
    Object.fromEntries(offsets.flatMap((offset) => column(offset).map((cell, row) => [cell, entries[row]])));
  const highlight = { mistakes: column(2).map(positionOf), culprits: column(3).map(positionOf) };
  return { board: filled(0, 1, 2, 3), givens: filled(0), highlight };
}

test("entries of up to four characters are 12 px or more, whole and on one line, under every mark", async (t) => {
  const entries = ["W", "16", "WM", "ABC", "EF29", "WMW1", "漢字"];
  const page = await open(t, withEveryMark(entries));
  for (const font of ["initial", "serif"]) {
    await page.addStyleTag({ content: `#grid { --hexadoku-font: ${font} }` });
    for (const width of PHONE_WIDTHS) {
      await setWidth(page, width);
      const texts = await textsIn(page, ".hexadoku-entry");
      assert.equal(texts.length, entries.length * 4);
      for (const text of texts) assert.ok(text.size >= 12 && text.lines === 1 && text.isWhole, JSON.stringify(text));
    }
  }
});

test("one character is 14 px, five take two lines, and only what does not fit is squeezed", async (t) => {
  const page = await open(t, { board: { 0: "8", 1: "EF29", 2: "WMW12" } });
  await setWidth(page, 345);
  const [one, four, five] = await textsIn(page, ".hexadoku-entry");
  assert.deepEqual([one.size, one.isSqueezed, four.isSqueezed], [14, false, true]);
  assert.deepEqual([five.lines, five.isWhole, five.size > 8], [2, true, true]);
  await setWidth(page, 640);
  for (const { lines, isSqueezed } of await textsIn(page, ".hexadoku-entry")) {
    assert.deepEqual([lines, isSqueezed], [1, false]);
  }
});

test("the grid is no taller than it is wide, and its numbers are 10 px and clear of the frame", async (t) => {
  const page = await open(t);
  for (const width of [...PHONE_WIDTHS, 640]) {
    await setWidth(page, width);
    assert.ok((await page.locator("[role=grid]").boundingBox()).height <= width);
    const [size, gap] = await page.getByRole("rowheader", { name: "16" }).evaluate((number) => {
      const range = document.createRange();
      range.selectNodeContents(number);
      const gap = number.getBoundingClientRect().right - range.getBoundingClientRect().right;
      return [parseFloat(getComputedStyle(number).fontSize), gap];
    });
    assert.ok(size >= 10 && gap >= 1.5, `${size} px, with a gap of ${gap} px at ${width} px`);
  }
});
