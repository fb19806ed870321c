import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, HEX_CELLS, TYPO, rowsText } from "../support/grids.js";
import { PHONE, advised, cellAt, marked, press, textOf, usePage, verdictOf } from "../support/page.js";
import { showReading } from "../support/saved.js";

const open = usePage();
const firstRow = async (page) => (await textOf(page)).split("\n")[1];

async function tabTo(page, name) {
  for (let tabs = 0; tabs < 60; tabs++) {
    await page.keyboard.press("Tab");
    if (
      await page.evaluate(
        (name) =>
          (document.activeElement.labels?.[0] ?? document.activeElement).textContent.trim().startsWith(name) &&
          document.activeElement !== document.body,
        name,
      )
    )
      return;
  }
  assert.fail(`Tab does not reach "${name}"`);
}

test("the whole job can be done by keyboard alone", async (t) => {
  const page = await open(t);
  await page.evaluate((text) => navigator.clipboard.writeText(text), TYPO);
  await tabTo(page, "Your grid as text");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ControlOrMeta+V");
  assert.equal(await verdictOf(page), "INVALID");
  await advised(page);
  for (const name of ["The 3 rules", "Row 5 has 7 twice"])
    await tabTo(page, name).then(() => page.keyboard.press("Enter"));
  await page.keyboard.type("C");
  assert.deepEqual([await verdictOf(page), await textOf(page)], ["VALID", EXAMPLE]);
  await page.keyboard.press("ControlOrMeta+Z");
  assert.deepEqual([await verdictOf(page), await textOf(page)], ["INVALID", TYPO]);
  await page.reload();
  assert.equal(await textOf(page), TYPO);
  for (const name of ["Menu", "Share"]) await tabTo(page, name).then(() => page.keyboard.press("Enter"));
  await page.waitForSelector("#message");
  const friend = await open(t, { url: await page.evaluate(() => navigator.clipboard.readText()) });
  await advised(friend);
  assert.equal(await textOf(friend), TYPO);
});

test("the grid is one tab stop, and keys move within it", async (t) => {
  const page = await open(t, { text: EXAMPLE });
  await cellAt(page, 2, 2).click();
  for (const [key, cell] of Object.entries({
    ArrowRight: "2,3",
    ArrowDown: "3,3",
    PageDown: "7,3",
    End: "7,16",
    Enter: "8,1",
    ArrowLeft: "8,1",
    Space: "8,2",
    "Control+End": "16,16",
    "Control+Home": "1,1",
  })) {
    await page.keyboard.press(key);
    assert.deepEqual(await marked(page, "cell:focus-within"), [cell], key);
  }
  assert.equal(await textOf(page), EXAMPLE);
  await page.keyboard.press("Tab");
  assert.deepEqual(await marked(page, "cell:focus-within"), []);
});

test("entries of several characters can be typed, taken back and deleted", async (t) => {
  const page = await open(t, { text: EXAMPLE });
  await cellAt(page, 1, 1).click();
  await page.keyboard.type("12EF29");
  assert.match(await firstRow(page), /^12 EF29 6 /);
  await page.keyboard.type("EF2");
  assert.equal(await cellAt(page, 1, 3).textContent(), "EF2");
  await page.keyboard.press("Escape");
  assert.equal(await cellAt(page, 1, 3).textContent(), "6");
  assert.match(await firstRow(page), /^12 EF29 6 /);
  await page.keyboard.press("Backspace");
  assert.match(await firstRow(page), /^12 EF29 \. /);
  await page.keyboard.type("F");
  assert.match(await firstRow(page), /^12 EF29 F /);
});

test("typing works through composition, on a phone, where the pad keeps the keyboard down", async (t) => {
  const page = await open(t, { text: EXAMPLE, ...PHONE });
  for (let taps = 0; taps < 2; taps++) {
    await cellAt(page, 1, 1).tap();
    assert.equal(await page.getAttribute(".hexadoku-field", "inputmode"), "none");
  }
  const session = await page.context().newCDPSession(page);
  const compose = (text) =>
    session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  for (const text of ["E", "EF", "EF2"]) await compose(text);
  assert.equal(await textOf(page), EXAMPLE);
  await page.keyboard.insertText("EF29");
  await cellAt(page, 1, 2).tap();
  await compose("12");
  await cellAt(page, 2, 2).tap();
  assert.equal(await textOf(page), EXAMPLE.replace("8 F 6", "EF29 12 6"));
});

test("the pad fills an empty grid and moves on by itself", async (t) => {
  const page = await open(t, PHONE);
  for (const name of ["Type it in", "1–16"]) await page.getByRole("button", { name, exact: true }).tap();
  for (const name of ["12", "Erase", "3", "Undo", "16", "10"])
    await page.locator(".hexadoku-pad").getByRole("button", { name, exact: true }).tap();
  assert.deepEqual([await firstRow(page), await marked(page, "selected")], [`12 . 16 10${" .".repeat(12)}`, ["1,5"]]);
});

test("one undo takes back each kind of change, in order", async (t) => {
  const page = await open(t);
  const changes = [
    () => page.locator("#text").pressSequentially("typed "),
    () => page.locator("#text").pressSequentially("words"),
    () => press(page, "New"),
    () => press(page, "One mistake"),
    () => press(page, "Fix it"),
    () =>
      page
        .setInputFiles("#file", {
          name: "grid.csv",
          mimeType: "text/csv",
          buffer: Buffer.from(rowsText(HEX_CELLS, ",")),
        })
        .then(() => page.waitForSelector("text=commas between", { state: "attached" })),
    () =>
      cellAt(page, 3, 3)
        .click()
        .then(() => page.keyboard.type(HEX_CELLS[35])),
    () => showReading(page).then(() => press(page, "Rewrite in the task format")),
  ];
  const texts = [];
  for (const change of changes) {
    texts.unshift(await textOf(page));
    await change();
    assert.notEqual(await textOf(page), texts[0], String(change));
  }
  await page.focus("#text");
  for (const text of texts) {
    await page.keyboard.press("ControlOrMeta+Z");
    assert.equal(await textOf(page), text);
  }
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  assert.equal(await textOf(page), "typed ");
});

test("an edit that cannot be made says why, and loses nothing", async (t) => {
  const page = await open(t, { text: "Dear diary" });
  await cellAt(page, 1, 1).click();
  await page.keyboard.type("7");
  assert.match(await page.textContent("#message-text"), /No grid was found/);
  assert.equal(await textOf(page), "Dear diary");
});
