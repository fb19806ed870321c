// The list of saved grids, and what happens when storage fails.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { EXAMPLE, HEX_CELLS, TYPO, UNFINISHED, rowsText } from "../support/grids.js";
import { cellAt, fromMenu, messageOf, openRow, press, tableOf, textOf, usePage, verdictOf } from "../support/page.js";
import {
  BLOCK_STORAGE,
  FILL_STORAGE,
  FIRST_RELEASE,
  FREE_STORAGE,
  PREFIX,
  append,
  chooseFile,
  listed,
  savedTexts,
  showReading,
  shows,
} from "../support/saved.js";
import { scratch } from "../support/scratch.js";

const open = usePage();
const THREE = `${EXAMPLE}\n${EXAMPLE}\n${EXAMPLE}`;
const stepOf = (page) => page.textContent("#step");
const stored = (page, id) => page.evaluate((key) => localStorage.getItem(key), PREFIX + id);

async function openWith(t, records, script = "") {
  const page = await open(t);
  for (const [id, record] of Object.entries(records))
    await page.evaluate(([key, record]) => localStorage.setItem(key, record), [PREFIX + id, record]);
  await page.evaluate(script);
  const url = page.url();
  await page.goto("about:blank");
  await page.goto(url);
  return page;
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path(), "utf8");
}

test("each text that is brought is another grid, named by its file, title or date; an example is none", async (t) => {
  const page = await open(t, { text: TYPO });
  await page.fill("#text", `# Sunday's puzzle\n${rowsText(HEX_CELLS, ",")}`);
  for (let times = 0; times < 2; times++) {
    await chooseFile(page, "<b>mine.txt", UNFINISHED);
    await shows(page, UNFINISHED);
    await press(page, "New");
  }
  for (const button of ["Half solved", "New", "Type it in", "0–F", "New", "One mistake"]) await press(page, button);
  const example = await textOf(page);
  await page.reload();
  assert.equal(await textOf(page), example);
  assert.deepEqual(await listed(page), [
    "<b>mine.txt INCOMPLETE · 3 cells left · TIME",
    "Sunday's puzzle VALID · TIME",
    "Grid of TIME INVALID · TIME",
  ]);
  await append(page, " ");
  assert.equal((await listed(page))[0], "Grid of TIME INVALID · TIME · open now");
});

test("deleting or typing over the whole text leaves the grid in the list", async (t) => {
  const page = await open(t, { text: TYPO });
  for (const key of ["Delete", "x"]) {
    await page.press("#text", "ControlOrMeta+A");
    await page.keyboard.press(key);
    await page.keyboard.type("new");
  }
  assert.deepEqual(await savedTexts(page), ["xnew", "new", TYPO]);
});

test("a grid is renamed, deleted, restored and opened by keyboard", async (t) => {
  const page = await open(t, { text: TYPO });
  await page.fill("#text", EXAMPLE);
  const keys = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.focus("#show-list");
  await keys("Enter", "Tab", "Tab", "Enter", "x", "ControlOrMeta+Z", "Escape", "Tab", "Enter", ..."Mine", "Enter");
  assert.equal(await textOf(page), EXAMPLE);
  await keys("Tab", "Tab", "Enter");
  assert.deepEqual([await page.textContent("#list-status"), await textOf(page)], ["Deleted: Mine.", ""]);
  await keys("Enter", "Enter");
  await page.reload();
  assert.equal(await textOf(page), EXAMPLE);
  assert.equal((await listed(page))[0], "Mine VALID · TIME · open now");
  await press(page, "Saved");
  await press(page, "Delete Mine");
  await page.reload();
  assert.deepEqual(await savedTexts(page), [TYPO]);
});

test("a paste over everything starts at the first grid, with no option left over", async (t) => {
  const page = await open(t, { text: THREE });
  await openRow(page, 1);
  await showReading(page);
  await page.selectOption("#blank", "x");
  for (let times = 0; times < 2; times++) await press(page, "Next grid");
  await page.reload();
  assert.equal(await stepOf(page), "Grid 3 of 3");
  await showReading(page);
  await page.check("#task-only");
  await page.evaluate((text) => navigator.clipboard.writeText(text), `${TYPO}\n${EXAMPLE}\n${EXAMPLE}`);
  await page.press("#text", "ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
  await openRow(page, 1);
  assert.deepEqual(
    [await stepOf(page), await verdictOf(page), await page.isChecked("#task-only"), await page.inputValue("#blank")],
    ["Grid 1 of 3", "INVALID", false, "Guess"],
  );
});

test("a file that is opened again starts at its table, and has its rows once", async (t) => {
  const [page, file] = [await open(t), join(scratch({ "three.txt": THREE }), "three.txt")];
  await page.setInputFiles("#file", file);
  await openRow(page, 2);
  await page.setInputFiles("#file", file);
  await openRow(page, 1);
  await page.click("#previous", { force: true });
  assert.deepEqual([await stepOf(page), await verdictOf(page), (await tableOf(page)).length], ["Grid 1", "VALID", 3]);
});

test("undo and redo show the grid that they change", async (t) => {
  const page = await open(t, { text: THREE });
  await openRow(page, 2);
  await cellAt(page, 1, 1).click();
  await page.keyboard.type("F");
  for (const [away, step, verdict] of [
    ["Next grid", () => press(page, "Undo"), "VALID"],
    ["Previous grid", () => fromMenu(page, "Redo"), "INVALID"],
  ]) {
    await press(page, away);
    await step();
    assert.deepEqual([await stepOf(page), await verdictOf(page)], ["Grid 2 of 3", verdict]);
  }
});

test("version 1 is migrated once, and stays where it is while there is no room", async (t) => {
  const { draft, earlierDraft } = FIRST_RELEASE;
  const page = await openWith(t, { draft, "earlier-draft": earlierDraft }, FILL_STORAGE);
  for (const left of [
    [draft, earlierDraft],
    [null, null],
    [null, null],
  ]) {
    assert.deepEqual([await stored(page, "draft"), await stored(page, "earlier-draft")], left);
    assert.deepEqual((await savedTexts(page)).sort(), ["My earlier text", "é 1\n2"]);
    await page.evaluate(FREE_STORAGE);
    await page.reload();
  }
});

test("version 2 of a record opens whole", async (t) => {
  const record = `{"version":2,"text":${JSON.stringify(`${EXAMPLE}\n${TYPO}`)},"format":"auto","blank":"x","puzzle":${JSON.stringify(EXAMPLE)},"gridIndex":1,"name":"Kept","created":0,"changed":0,"revision":7}`;
  const page = await openWith(t, { "grid:a": record });
  assert.deepEqual(await listed(page), ["Kept INVALID · grid 2 of 2 · TIME · open now"]);
  assert.deepEqual([await page.inputValue("#blank"), await page.isVisible(".hexadoku-given")], ["x", true]);
  assert.equal(await stored(page, "grid:a"), record);
});

test("a damaged or later record is listed, can be downloaded, and is never written over", async (t) => {
  const later = '{"version":4,"text":"from the future"}';
  const page = await openWith(t, { draft: '{"version":1,"te', "grid:later": later });
  assert.match(await messageOf(page), /cannot be read/);
  await page.fill("#text", TYPO);
  const id = await page.evaluate(() => history.state.id);
  await page.evaluate((key) => localStorage.setItem(key, "null"), PREFIX + id);
  await append(page, "x");
  await press(page, "Saved");
  assert.equal(await downloaded(page, '[aria-label^="Download A grid from a later"]'), later);
  await press(page, "Delete A grid from a later version of this page");
  await press(page, "Restore A grid from a later version of this page");
  const { grids } = JSON.parse(await downloaded(page, "#download-all"));
  assert.deepEqual(grids.map((grid) => grid.text ?? grid).sort(), [`${TYPO}x`, "null", '{"version":1,"te', later]);
});

test("full storage is told for as long as it lasts, and loses nothing", async (t) => {
  const page = await open(t, { text: "first" });
  const warning = () => page.locator("#unsaved:visible p").textContent();
  await page.evaluate(FILL_STORAGE);
  await append(page, " and much more besides");
  await page.keyboard.press("Escape");
  assert.equal(await warning(), "This grid is not saved: the browser's storage is full.");
  await page.reload();
  assert.equal(await textOf(page), "first and much more besides");
  await press(page, "New");
  assert.match(await warning(), /^Another grid is not saved/);
  assert.match(await downloaded(page, "#rescue"), /much more besides/);
  await page.evaluate(FREE_STORAGE);
  await append(page, "second");
  assert.deepEqual(
    [await page.isVisible("#unsaved"), await page.textContent("#saved")],
    [false, "Saved in this browser."],
  );
  await page.reload();
  assert.deepEqual((await savedTexts(page)).sort(), ["first and much more besides", "second"]);
});

test("blocked storage is told, and leaving the page is questioned", async (t) => {
  const prepare = (page) => page.addInitScript(BLOCK_STORAGE);
  const page = await open(t, { text: EXAMPLE, serviceWorkers: "block", prepare });
  await append(page, " ");
  assert.match(await page.locator("#unsaved:visible p").textContent(), /storage is blocked/);
  assert.deepEqual(
    [await verdictOf(page), await page.textContent("#saved"), await page.textContent("#offline")],
    ["VALID", "Not saved.", ""],
  );
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(dialog.type(), "beforeunload");
  await dialog.accept();
});

test("the browser is asked to keep the storage, once there is something in it", async (t) => {
  const count = "globalThis.asked = 0; StorageManager.prototype.persist = async () => ++asked";
  const page = await open(t, { prepare: (page) => page.addInitScript(count) });
  await press(page, "The task's example");
  assert.equal(await page.evaluate("asked"), 0);
  await append(page, "abc");
  assert.equal(await page.evaluate("asked"), 1);
});

test("all grids download as one file, and loading it adds what is missing", async (t) => {
  const page = await open(t, { text: TYPO });
  await page.fill("#text", THREE);
  await openRow(page, 2);
  await press(page, "Saved");
  const backup = await downloaded(page, "#download-all");

  const other = await open(t, { text: TYPO });
  await chooseFile(other, "grids.json", backup);
  assert.equal(await messageOf(other), "1 grid added to Saved grids. 1 grid already there.");
  assert.equal((await listed(other))[1].replace(/^.* (?=VALID)/, ""), "VALID · grid 2 of 3 · TIME");
  await press(other, "Saved");
  for (const [file, answer] of [
    [backup.slice(0, -9), "or it is damaged"],
    [backup.replace('"version":3', '"version":4'), "later version"],
    [backup.replace('"auto"', "7"), "1 grid could not be read"],
  ]) {
    await chooseFile(other, "grids.json", file, "#backup");
    await other.locator("#list-status", { hasText: answer }).waitFor();
  }
  await press(other, "Close");
  assert.deepEqual(await savedTexts(other), [TYPO, THREE]);
});

test("a text that one undo takes away stays in the list", async (t) => {
  const page = await open(t);
  await page.focus("#text");
  await page.keyboard.type("0123456789ABCDEF");
  const typed = await textOf(page);
  await press(page, "Undo");
  assert.equal(await textOf(page), "");
  await press(page, "The task's example");
  assert.deepEqual(await savedTexts(page), [typed]);
});

test("undo takes a deletion back", async (t) => {
  const page = await open(t, { text: "mine" });
  for (const button of ["Saved", "Delete mine", "Close", "Undo", "New"]) await press(page, button);
  assert.equal((await listed(page)).length, 1);
  await page.reload();
  assert.deepEqual(await savedTexts(page), ["mine"]);
});

test("a text that is saved already opens that grid, and a renamed grid is not loaded twice", async (t) => {
  const page = await open(t, { text: TYPO });
  await press(page, "New");
  await page.fill("#text", TYPO);
  assert.deepEqual(await listed(page), ["Grid of TIME INVALID · TIME · open now"]);
  await press(page, "Saved");
  const backup = (await downloaded(page, "#download-all")).replace('"name":""', '"name":"Old name"');
  await chooseFile(page, "grids.json", backup, "#backup");
  await page.locator("#list-status", { hasText: "1 grid already there" }).waitFor();
});

test("an edit to version 1 that could not be migrated is kept, once", async (t) => {
  const page = await openWith(t, { draft: FIRST_RELEASE.earlierDraft }, FILL_STORAGE);
  await page.evaluate(FREE_STORAGE);
  await append(page, " and more");
  await page.reload();
  assert.deepEqual([await savedTexts(page), await stored(page, "draft")], [["My earlier text and more"], null]);
});

test("version 2 of a backup is loaded", async (t) => {
  const grid = {
    version: 2,
    text: TYPO,
    format: "auto",
    gridIndex: 0,
    name: "Kept",
    created: 0,
    changed: 0,
    revision: 1,
  };
  const page = await open(t);
  await chooseFile(page, "grids.json", JSON.stringify({ kind: "hexadoku-validator grids", version: 2, grids: [grid] }));
  assert.equal(await messageOf(page), "1 grid added to Saved grids.");
  assert.deepEqual([await listed(page), await savedTexts(page)], [["Kept INVALID · TIME"], [TYPO]]);
});

test("pasting nothing over everything keeps the text", async (t) => {
  const page = await open(t, { text: TYPO });
  await page.evaluate(() => navigator.clipboard.writeText(" "));
  await page.press("#text", "ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
  assert.deepEqual([await textOf(page), await messageOf(page)], [TYPO, "The clipboard holds no text or picture."]);
});

test("a 1 that waits for its second digit outlasts a reload", async (t) => {
  const page = await open(t);
  for (const name of ["Type it in", "1–16"]) await press(page, name);
  await page.keyboard.type("1");
  await page.reload();
  assert.equal(await cellAt(page, 1, 1).textContent(), "1");
});

test("undoing a delete keeps the grid's new name", async (t) => {
  const page = await open(t, { text: TYPO });
  await press(page, "Saved");
  await page.getByRole("button", { name: /^Rename/ }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Mine");
  await page.keyboard.press("Enter");
  for (const name of ["Delete Mine", "Close", "Undo"]) await press(page, name);
  assert.deepEqual(await listed(page), ["Mine INVALID · TIME · open now"]);
});

test("a title that the task format cannot hold becomes the grid's name", async (t) => {
  const page = await open(t, { text: `Sunday paper\n\n${EXAMPLE}` });
  await page.$eval("#reading", (reading) => (reading.open = true));
  await press(page, "Rewrite in the task format");
  assert.doesNotMatch(await textOf(page), /Sunday/);
  assert.deepEqual(await listed(page), ["Sunday paper VALID · TIME · open now"]);
});

test("saved grids are told apart by their pictures, even full ones", async (t) => {
  const page = await open(t);
  for (const text of [EXAMPLE, UNFINISHED, rowsText(HEX_CELLS)]) await page.fill("#text", text);
  await press(page, "Saved");
  const pictures = await page.$$eval("#list .miniature", (all) => all.map(({ innerHTML }) => innerHTML));
  assert.equal(new Set(pictures).size, 3);
});
