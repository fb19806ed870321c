import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, HEX, HEX_CELLS, TYPO, rowsText, seeded } from "../support/grids.js";
import {
  advised,
  cellAt,
  fromMenu,
  markNonePrinted,
  marked,
  messageOf,
  openRow,
  press,
  textOf,
  usePage,
  verdictOf,
} from "../support/page.js";
import { OTHER_SOLUTION, PUZZLE, dotted } from "../support/puzzle.js";
import { fragmentOf, savedTexts, share, showReading, shows } from "../support/saved.js";

const open = usePage();
const OWN = "my own text";

test("a link that is opened, fixed and opened again costs no text", async (t) => {
  for (const isSameDocument of [true, false]) {
    const page = await open(t, { text: OWN });
    const link = page.url() + fragmentOf({ text: TYPO });
    for (const isFixed of [true, false]) {
      if (!isSameDocument) await page.goto("about:blank");
      await page.goto(link);
      await shows(page, TYPO);
      if (isFixed) await press(page, "Fix it");
      await page.reload();
      assert.equal(await textOf(page), isFixed ? EXAMPLE : TYPO);
      assert.equal(await page.isVisible("#message"), false);
    }
    assert.deepEqual(await savedTexts(page), [EXAMPLE, OWN]);
  }
});

test("Back leads from a link to your own grid, and Forward to the link's as you left it", async (t) => {
  const page = await open(t, { text: OWN });
  await page.goto(page.url() + fragmentOf({ text: TYPO }));
  for (const text of [TYPO, EXAMPLE]) {
    if (text === EXAMPLE) await press(page, "Fix it");
    await shows(page, text);
    await page.goBack();
    await shows(page, OWN);
    await page.goForward();
    await shows(page, text);
  }
});

test("a link to the second grid of a text opens there", async (t) => {
  const friend = await open(t, { url: fragmentOf({ text: `${EXAMPLE}\n${TYPO}`, gridIndex: 1 }) });
  await shows(friend, `${EXAMPLE}\n${TYPO}`);
  await advised(friend);
  assert.deepEqual([await friend.textContent("#step"), await verdictOf(friend)], ["Grid 2 of 2", "INVALID"]);
});

test("a puzzle and entries travel, are saved, are judged by, and can be removed", async (t) => {
  const text = dotted(OTHER_SOLUTION);
  const sender = await open(t, { url: fragmentOf({ text, puzzle: dotted(PUZZLE), entries: [...HEX] }) });
  await shows(sender, text);
  const page = await open(t, { url: await share(sender) });
  await shows(page, text);
  await showReading(page);
  await page.selectOption("#blank", "x");
  await page.reload();
  assert.equal(await verdictOf(page), "INVALID");
  assert.equal(
    (await marked(page, "given")).length,
    PUZZLE.filter((given, cell) => given === OTHER_SOLUTION[cell]).length,
  );
  assert.equal(await page.inputValue("#entries"), "0–F");
  assert.ok(!(await page.locator("#blank option").allTextContents()).includes("0"));
  await markNonePrinted(page);
  assert.deepEqual([await verdictOf(page), await marked(page, "given")], ["VALID", []]);
  await showReading(page);
  await page.selectOption("#entries", "Guess");
  assert.ok((await page.locator("#blank option").allTextContents()).includes("0"));
  for (let times = 0; times < 2; times++) await press(page, "Undo");
  await press(page, "Fix all 32");
  assert.deepEqual([await textOf(page), await cellAt(page, 1, 1).textContent()], [dotted(HEX_CELLS), "0"]);
});

test("a link that cannot be opened says so in place of a verdict", async (t) => {
  const link = fragmentOf({ text: TYPO });
  const page = await open(t, { text: EXAMPLE });
  const home = page.url();
  for (const [fragment, cause] of [
    [link.slice(0, -9), /damaged/],
    [link.slice(0, -99) + (link.at(-99) === "A" ? "B" : "A") + link.slice(-98), /damaged/],
    ["#%", /damaged/],
    [fragmentOf({ text: TYPO, entries: ["1"] }), /damaged/],
    [fragmentOf({ text: TYPO, gridIndex: -1 }), /damaged/],
    [link.replace("#v2", "#v4"), /later version/],
    [fragmentOf({ text: "x".repeat(2_000_000) }), /more than a link may/],
    [fragmentOf({ text: "x".repeat(30_000_000) }), /more than a link may/],
  ]) {
    await page.goto(home + fragment);
    for (const isReloaded of [false, true]) {
      if (isReloaded) await page.reload();
      await page.getByText("Link not opened", { exact: true }).waitFor();
      assert.match(await page.textContent("#summary"), cause);
    }
    await page.goBack();
    await shows(page, EXAMPLE);
    assert.equal(await verdictOf(page), "VALID");
  }
});

test("punctuation after a link is no damage", async (t) => {
  for (const end of [")", ".", "%29,"]) await shows(await open(t, { url: fragmentOf({ text: TYPO }) + end }), TYPO);
});

test("a framed grid makes a short link, and a text too long for one is refused", async (t) => {
  const rule = `+${"---+".repeat(16)}\n`.replaceAll("-", "─").replaceAll("+", "┼");
  const rows = rowsText(HEX_CELLS, " │ ").trim().split("\n");
  const page = await open(t, { text: rule + rows.map((row) => `│ ${row} │\n${rule}`).join("") });
  assert.equal(await verdictOf(page), "VALID");
  const { hash } = new URL(await share(page));
  t.diagnostic(`A framed grid: ${hash.length} characters`);
  assert.ok(hash.length < 800);
  const random = seeded(1);
  await page.fill("#text", Array.from({ length: 8000 }, () => random(2 ** 30).toString(36)).join(" "));
  await fromMenu(page, "Share");
  assert.match(await messageOf(page), /too long for a link/);
});

test("a link opens on the verdict that its sender sees, of a row or of the table", async (t) => {
  const page = await open(t, { text: `${EXAMPLE}\n${TYPO}` });
  for (const step of [() => openRow(page, 1), () => press(page, "Next grid"), () => press(page, "Table")]) {
    await step();
    const [verdict, receiver] = [await verdictOf(page), await open(t, { url: await share(page) })];
    await receiver.locator("#word").getByText(verdict, { exact: true }).waitFor();
  }
});
