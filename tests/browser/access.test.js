import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { HEX, rowsText, seeded, spoilt } from "../bench/grids.js";
import { HEX_CELLS, TYPO, UNFINISHED } from "../support/grids.js";
import { PHONE, PHONE_ON_ITS_SIDE, advised, cellAt, isInView, press, usePage } from "../support/page.js";
import { FILL_STORAGE, PREFIX, fragmentOf } from "../support/saved.js";
import { STATES, reach } from "../support/states.js";
import { isLongSuite } from "../support/suite.js";
import { textsIn } from "../support/view.js";

const open = usePage();
const renamed = (name) => rowsText(spoilt(seeded(4), HEX_CELLS, 1).map((entry) => name(HEX.indexOf(entry))));

async function violationsOf(page) {
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ preload: false, rules: { "target-size": { enabled: true } } }),
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

const SCREENS = [
  ["light", "a phone", PHONE],
  ["light", "a desktop", {}],
  ["dark", "a desktop", {}],
  ["dark", "a phone on its side", PHONE_ON_ITS_SIDE],
];

// Each takes a minute.
for (const [colorScheme, name, screen] of isLongSuite ? SCREENS : SCREENS.slice(0, 1)) {
  test(`axe-core finds nothing in any state, ${colorScheme} on ${name}`, async (t) => {
    const page = await open(t, { colorScheme, ...screen });
    await page.evaluate(axe.source);
    for (const state of STATES) {
      await reach(page, state);
      assert.deepEqual(await violationsOf(page), [], state);
    }
    await page.keyboard.press("Escape");
    await page.evaluate(`localStorage.setItem("${PREFIX}grid:x", "{"); ${FILL_STORAGE}`);
    await page.goto(page.url() + fragmentOf({ text: TYPO, puzzle: UNFINISHED }));
    await page.waitForSelector(".hexadoku-given");
    await cellAt(page, 1, 1).click();
    await page.keyboard.press("F");
    await page.waitForSelector("#unsaved");
    assert.deepEqual(await violationsOf(page), [], "a puzzle, not saved");
    await press(page, "Saved");
    await page
      .getByRole("button", { name: /^Delete/ })
      .last()
      .click();
    await page
      .getByRole("button", { name: /^Rename/ })
      .first()
      .click();
    assert.deepEqual(await violationsOf(page), [], "the list");
  });
}

test("cells say their place and their problem, and the verdict is announced after a pause", async (t) => {
  const page = await open(t, { prepare: (page) => page.clock.install() });
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.fill("#text", TYPO);
  await advised(page);
  assert.equal(
    await cellAt(page, 5, 4).getAttribute("aria-label"),
    "Row 5, column 4: 7. Row 5 has 7 twice (columns 4 and 9) and no C.",
  );
  assert.equal((await page.textContent("[role=status]")).trim(), "");
  await page.clock.runFor(1000);
  assert.equal(
    (await page.textContent("[role=status]")).trim(),
    "INVALID. One mistake. Row 5, column 9 is 7. It should be C.",
  );
});

test("a lit cell, a clash and a culprit differ in their shade, border or fill with forced colours", async (t) => {
  const page = await open(t, { text: TYPO, forcedColors: "active" });
  await advised(page);
  const look = (cell) => {
    const { borderWidth, backgroundColor } = getComputedStyle(cell.firstChild);
    return [getComputedStyle(cell).backgroundColor, borderWidth, backgroundColor].join();
  };
  const places = [
    [2, 2],
    [5, 2],
    [5, 4],
    [5, 9],
  ];
  const looks = await Promise.all(places.map((at) => cellAt(page, ...at).evaluate(look)));
  assert.equal(new Set(looks).size, 4);
});

test("on a laptop the text, the grid and the fix are in view, and five characters fit", async (t) => {
  const page = await open(t, { viewport: { width: 1280, height: 640 }, text: renamed((index) => `WMW${index + 10}`) });
  await advised(page);
  const texts = await textsIn(page, ".hexadoku-entry");
  assert.deepEqual(
    [
      await isInView(page, "#text"),
      await isInView(page, "#grid"),
      await isInView(page, "#fix"),
      texts.every(({ isWhole }) => isWhole),
    ],
    [true, true, true, true],
  );
});
