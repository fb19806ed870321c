import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, TYPO } from "../support/grids.js";
import {
  PHONE,
  PHONE_ON_ITS_SIDE,
  advised,
  cellAt,
  enter,
  isInView,
  markPrinted,
  marked,
  textOf,
  usePage,
} from "../support/page.js";
import { STATES, reach } from "../support/states.js";
import { textsIn } from "../support/view.js";

const open = usePage();
const sized = (width, height) => ({ ...PHONE, viewport: { width, height } });
const SMALLEST = { "at 360x553": sized(360, 553), "at 568x320": sized(568, 320) };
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

for (const [name, screen] of Object.entries(SMALLEST)) {
  test(`${name}, the verdict, the grid, the pad and the card are in view together, and the pad never moves`, async (t) => {
    const page = await open(t, screen);
    const pads = new Set();
    for (const state of STATES) {
      await reach(page, state);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), screen.viewport.width, state);
      if (!(await page.isVisible(".hexadoku-pad"))) continue;
      await page.evaluate(() => scrollTo(0, 0));
      for (const part of ["#verdict", "[role=grid]", ".hexadoku-pad", "#lead"])
        assert.ok(await isInView(page, part), `${state}: ${part}`);
      assert.equal(
        await page.getByRole("button", { name: "Undo", includeHidden: true }).locator("visible=true").count(),
        1,
      );
      // In a batch the header has a line more.
      if (await page.isVisible("#stepper")) continue;
      // The reason of a hint is to be read before its button is pressed, and may push that down.
      if ((await page.isVisible("#actions .primary")) && !(await page.isVisible("#detail")))
        assert.ok(await isInView(page, "#actions .primary"), state);
      pads.add(JSON.stringify(await boxOf(page, ".hexadoku-pad")));
    }
    assert.equal(pads.size, 1);
  });
}

for (const [name, screen] of Object.entries({ upright: PHONE, "on its side": PHONE_ON_ITS_SIDE })) {
  test(`${name}, no message covers the pad`, async (t) => {
    const page = await open(t, screen);
    await reach(page, "a clash");
    await markPrinted(page, "All");
    await page.evaluate(() => scrollTo(0, 0));
    const [message, pad] = [await boxOf(page, "#message"), await boxOf(page, ".hexadoku-pad")];
    assert.ok(message.y >= pad.y + pad.height);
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

test("the first screen has a picture of a grid and three large choices, and no text box", async (t) => {
  const page = await open(t, sized(360, 560));
  for (const part of ["#illustration", "#take-photo", "#ask-alphabet", "#paste"]) {
    assert.ok((await isInView(page, part)) && (await boxOf(page, part)).height >= 44, part);
  }
  assert.equal(await page.isVisible("#text"), false);
});

test("where no button may paste, the text box opens", async (t) => {
  const page = await open(t, { ...PHONE, permissions: [] });
  await tap(page, "Paste it");
  await page.waitForSelector("#message");
  await page.fill("#text", TYPO);
  assert.deepEqual([await page.isVisible("#text"), await isInView(page, ".hexadoku-pad")], [false, true]);
});

test("a half-solved puzzle has at most ten controls besides the pad, on a screen and a half", async (t) => {
  const page = await open(t, sized(390, 664));
  for (const state of ["unfinished", "a hint", "a hint in steps", "a dead end", "a clash", "mistakes shown"]) {
    await reach(page, state);
    const controls = await page.locator(":is(a, button, summary, select, textarea):not(.hexadoku *):visible").count();
    const height = await page.evaluate(() => document.documentElement.scrollHeight);
    t.diagnostic(`${state}: ${controls} controls, ${height} px`);
    assert.ok(controls <= 10 && height <= 1.5 * 664, state);
  }
});

test("the verdict stays in view above the text", async (t) => {
  const page = await open(t, { ...PHONE, text: TYPO });
  await page.click("#text-title");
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
    () => tap(page, "Which cells were printed?"),
    () => tap(page, "From the puzzle"),
    () => tap(page, "Cancel"),
    () => tap(page, "New"),
    () => tap(page, "One mistake"),
    () => page.tap("#rules-title"),
    () => tap(page, /^Row 5 has/),
    () => tap(page, "Fix it"),
    () => enter(page, "Dear diary").then(() => tap(page, "Show it in the text")),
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
  assert.deepEqual([sizes.length, Math.min(...sizes)], [7, 16]);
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

test("on a scrolled page, a step of the card brings its cell into view", async (t) => {
  const page = await open(t, sized(360, 560));
  await reach(page, "many mistakes");
  await page.evaluate(() => scrollTo(0, 200));
  await tap(page, "Next");
  const [header, cell] = [await boxOf(page, "header"), await boxOf(page, ".hexadoku-selected")];
  assert.ok(cell.y >= header.y + header.height && (await isInView(page, "#lead")));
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
