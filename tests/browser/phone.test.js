import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, TYPO } from "../support/grids.js";
import { PHONE, PHONE_ON_ITS_SIDE, advised, cellAt, isInView, marked, textOf, usePage } from "../support/page.js";
import { STATES, reach } from "../support/states.js";
import { textsIn } from "../support/view.js";

const open = usePage();
const boxOf = (page, selector) => page.locator(selector).boundingBox();
const tap = (page, name) => page.getByRole("button", { name }).first().tap();

/** Whether the focus is in a field that makes a phone show its keyboard. */
const raisesKeyboard = (page) =>
  page.evaluate(() => document.activeElement.matches("textarea, input:not([type=checkbox], [inputmode=none])"));

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function doubleTap(page, name) {
  const centre = await centreOf(page.getByRole("button", { name }));
  for (const _ of "12") await page.touchscreen.tap(...centre);
}

for (const [name, screen] of Object.entries({ upright: PHONE, "on its side": PHONE_ON_ITS_SIDE })) {
  test(`${name}, the verdict, the grid and the pad are in view together, and the pad never moves`, async (t) => {
    const page = await open(t, screen);
    const pads = new Set();
    for (const state of STATES) {
      await reach(page, state);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), screen.viewport.width, state);
      if (!(await page.isVisible(".hexadoku-pad"))) continue;
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of ["#verdict", "[role=grid]", ".hexadoku-pad"])
        assert.ok(await isInView(page, part), `${state}: ${part}`);
      // In a batch the verdict has a line more.
      if (!(await page.isVisible("#stepper"))) pads.add(JSON.stringify(await boxOf(page, ".hexadoku-pad")));
    }
    assert.equal(pads.size, 1);
  });

  test(`${name}, no message covers the pad`, async (t) => {
    const page = await open(t, screen);
    await reach(page, "a clash");
    await tap(page, "Lock as the givens");
    await page.evaluate(() => scrollTo(0, 0));
    const [message, pad] = [await boxOf(page, "#message"), await boxOf(page, ".hexadoku-pad")];
    assert.ok(message.y + message.height <= pad.y);
  });

  test(`${name}, entries have 12 px and one line`, async (t) => {
    const page = await open(t, { ...screen, text: EXAMPLE });
    const texts = await textsIn(page, ".hexadoku-entry");
    assert.equal(texts.length, 256);
    assert.deepEqual(
      texts.filter(({ size, lines, isWhole }) => size < 12 || lines > 1 || !isWhole),
      [],
    );
  });
}

test("the verdict stays in view above the text", async (t) => {
  const page = await open(t, { ...PHONE, text: TYPO });
  await page.locator("footer").scrollIntoViewIfNeeded();
  assert.ok(await isInView(page, "#word"));
});

test("no single tap outside a text box raises the keyboard", async (t) => {
  const page = await open(t, PHONE);
  for (const step of [
    () => tap(page, "Type it in"),
    () => tap(page, "0–F"),
    () => cellAt(page, 2, 2).tap(),
    () => cellAt(page, 2, 2).tap(),
    () => tap(page, "Add the puzzle"),
    () => tap(page, "Cancel"),
    () => tap(page, "One mistake"),
    () => tap(page, /^Row 5 has/),
    () => tap(page, "Fix it"),
    () => page.fill("#text", "Dear diary").then(() => tap(page, /^No grid/)),
  ]) {
    // A person cannot reach the next button within the time of a double tap.
    await page.waitForTimeout(450);
    await step();
    await advised(page);
    assert.equal(await raisesKeyboard(page), false, String(step));
  }
});

test("no field is small enough to make iOS zoom", async (t) => {
  const page = await open(t, { ...PHONE, text: TYPO });
  const sizes = await page.$$eval("textarea, select, input:not([type])", (fields) =>
    fields.map((field) => parseFloat(getComputedStyle(field).fontSize)),
  );
  assert.deepEqual([sizes.length, Math.min(...sizes)], [8, 16]);
});

test("a double tap takes one step", async (t) => {
  const page = await open(t, { ...PHONE, text: TYPO });
  await doubleTap(page, "Fix it");
  assert.deepEqual([await textOf(page), await page.isVisible("dialog[open]")], [EXAMPLE, false]);
  await reach(page, "mistakes counted");
  await doubleTap(page, "Which ones?");
  await advised(page);
  assert.equal((await marked(page, "mistake")).length, 3);
});

test("on a scrolled page, a clash leaves the pad under the finger", async (t) => {
  const page = await open(t, PHONE);
  await reach(page, "unfinished");
  await cellAt(page, 1, 1).tap();
  await page.$eval(".hexadoku-pad", (pad) => scrollBy(0, pad.getBoundingClientRect().top - 70));
  const before = await boxOf(page, ".hexadoku-pad");
  await page.touchscreen.tap(...(await centreOf(page.locator(".hexadoku-pad").getByRole("button", { name: "5" }))));
  await page.getByText("INVALID", { exact: true }).waitFor();
  await advised(page);
  assert.deepEqual(await boxOf(page, ".hexadoku-pad"), before);
});

test("on a tablet the grid is fitted to the height, so that the pad is in view", async (t) => {
  for (const viewport of [
    { width: 1024, height: 690 },
    { width: 820, height: 620 },
  ]) {
    const page = await open(t, { ...PHONE, viewport, text: TYPO });
    await page.evaluate(() => scrollTo(0, 0));
    assert.ok(await isInView(page, ".hexadoku-pad"), String(viewport.width));
  }
});
