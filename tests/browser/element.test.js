// `<hexadoku-grid>`, from one script tag.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { check, validate } from "../../js/node/index.js";
import { ENGINES, until } from "../support/engines.js";
import { HEX, taskText } from "../support/grids.js";
import { cellAt, marked, paste, shownEntries, usePage } from "../support/page.js";
import { OTHER_SOLUTION, PUZZLE, SOLUTION, dotted, inNumbers } from "../support/puzzle.js";
import { scratch, writeFiles } from "../support/scratch.js";
import { serve } from "../support/serve.js";
import { padKey } from "../support/view.js";

const openPage = usePage();
const folder = scratch({ "hexadoku.js": readFileSync("dist/package/hexadoku.global.js"), "sent.html": "Sent" });
let site;
before(async () => (site = await serve(folder)));
after(() => site.close());

/** It lacks only its first three cells, which are 0, 2 and 9. */
const NEARLY_SOLVED = SOLUTION.map((entry, cell) => (cell < 3 ? "" : entry));

let pages = 0;
function pageWith(attributes, script = "") {
  const name = `${pages++}.html`;
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Form</title><main><h1>Form</h1>
    <form action="sent.html"><fieldset><hexadoku-grid id="grid" name="answer" ${attributes}></hexadoku-grid></fieldset>
    <button id="send">Send</button><button id="reset" type="reset">Reset</button></form></main>
    <script>events = []; for (const type of ["input", "change"]) addEventListener(type, () => events.push(type)); ${script}</script>
    <script src="hexadoku.js"></script>`;
  writeFiles(folder, { [name]: html });
  return site.url + name;
}
const open = (t, attributes, script) => openPage(t, { url: pageWith(attributes, script) });
const entriesOf = (text) => check(text).cells.map(({ entry }) => entry ?? "");
const formValue = (page) => page.evaluate('new FormData(document.forms[0]).get("answer")');
const why = (page) => page.evaluate("grid.validationMessage");
const typeAtStart = (page, keys) =>
  cellAt(page, 1, 1)
    .click()
    .then(() => page.keyboard.type(keys));

for (const { name, launch } of ENGINES) {
  test(`in ${name}, a form refuses it until it is solved, says why, and then sends a valid text`, async (t) => {
    const browser = await launch();
    t.after(browser.close);
    await browser.go(pageWith(`puzzle="${dotted(NEARLY_SOLVED)}"`));
    const state = () => browser.evaluate("[location.search, document.activeElement.id, grid.validationMessage]");
    await browser.click("#send");
    assert.deepEqual(await state(), ["", "grid", "3 cells are still empty."]);
    await browser.type("022");
    await browser.click("#send");
    assert.deepEqual(await state(), ["", "grid", "Row 1 has 2 twice (columns 2 and 3) and no 9."]);
    await browser.evaluate(
      `void (grid.value = ${JSON.stringify(dotted(NEARLY_SOLVED.with(0, "0").with(1, "2").with(2, "9")))})`,
    );
    await browser.click("#send");
    await until(() => browser.evaluate('location.pathname === "/sent.html"'), "the form to be sent");
    assert.deepEqual(entriesOf(new URLSearchParams(await browser.evaluate("location.search")).get("answer")), SOLUTION);
  });
}

test("its value has the givens, each edit fires once, and undo and redo go by key and by pad", async (t) => {
  const page = await open(t, `puzzle="${dotted(PUZZLE, ",")}" pad`);
  assert.deepEqual(entriesOf(await formValue(page)), PUZZLE);
  await typeAtStart(page, "0z2");
  assert.deepEqual(await page.evaluate("events"), ["input", "change", "input", "change"]);
  await padKey(page, "9").click();
  await page.keyboard.type("F");
  const typed = PUZZLE.with(0, "0").with(1, "2");
  assert.deepEqual(entriesOf(await formValue(page)), typed.with(2, "9"));
  await padKey(page, "Undo").click();
  await page.keyboard.press("ControlOrMeta+Z");
  assert.deepEqual([await shownEntries(page), await marked(page, "selected")], [PUZZLE.with(0, "0"), ["1,2"]]);
  await page.evaluate("grid.value = grid.value");
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  assert.deepEqual(entriesOf(await page.evaluate("grid.value")), typed);
  await page.click("#reset");
  assert.deepEqual(entriesOf(await formValue(page)), PUZZLE);
});

test("a solved one says so, and the task's judge takes its value", async (t) => {
  const page = await open(t, `puzzle="${dotted(NEARLY_SOLVED)}"`);
  await typeAtStart(page, "029");
  assert.deepEqual(
    [await page.evaluate("grid.report.status"), await page.getByRole("status").last().textContent(), await why(page)],
    ["valid", "Solved.", ""],
  );
  assert.equal(validate(await formValue(page)), "VALID");
});

test("no empty cell is sent as an entry, whatever the puzzle's blank and alphabet", async (t) => {
  const page = await open(t, "");
  const greek = SOLUTION.map((entry) => String.fromCodePoint(0x3b1 + HEX.indexOf(entry)));
  for (const [solution, blank, entries] of [
    [inNumbers(SOLUTION), "0", "1-16"],
    [greek, "_", ""],
  ]) {
    const lacking = solution.map((entry) => (entry === (entries ? "16" : "α") ? "" : entry));
    const puzzle = dotted(lacking.map((entry) => entry || blank));
    for (const texts of [
      { puzzle, value: "" },
      { puzzle: "", value: puzzle },
    ]) {
      await page.evaluate((all) => void Object.assign(globalThis.grid, all), { ...texts, entries });
      assert.deepEqual([entriesOf(await formValue(page)), await why(page)], [lacking, "16 cells are still empty."]);
    }
  }
});

test("with no attribute it is an empty grid of 0 to F, which takes a pasted one", async (t) => {
  const page = await open(t, "");
  await typeAtStart(page, "aa");
  assert.deepEqual(await marked(page, "clash"), ["1,1", "1,2"]);
  await paste(page, "Dear diary");
  await paste(page, `My diary\n${dotted(SOLUTION)}\nThanks`);
  assert.deepEqual([await page.evaluate("grid.checkValidity()"), validate(await formValue(page))], [true, "VALID"]);
  await page.keyboard.press("ControlOrMeta+Z");
  assert.equal(await page.evaluate("grid.report.status"), "invalid");
});

test("a wrong puzzle, value or entries never pass, and are named", async (t) => {
  const page = await open(t, "", "onerror = () => true");
  const solved = dotted(SOLUTION);
  for (const [properties, cause] of [
    [{ puzzle: dotted(PUZZLE), value: dotted(OTHER_SOLUTION) }, /but the puzzle has/],
    [{ puzzle: "<b>Dear diary</b>", value: solved }, /^The puzzle cannot be read/],
    [{ puzzle: "", value: solved.slice(2) }, /^Row 1 has 15/],
    [{ value: taskText(SOLUTION).replace("0 1", "1") }, /0/],
    [{ value: solved, entries: "0-9" }, /There must be 16 entries/],
  ]) {
    await page.evaluate((all) => void Object.assign(globalThis.grid, all), properties);
    assert.match(await why(page), cause);
    assert.equal(await page.locator("[part=message]").textContent(), await why(page));
    assert.deepEqual(entriesOf(await formValue(page)), entriesOf(properties.value));
  }
});

test("read-only or disabled, it takes no key and holds no form up", async (t) => {
  const page = await open(t, `value="${dotted(PUZZLE)}" pad readonly`);
  async function isLocked() {
    await cellAt(page, 1, 1).click({ force: true });
    await page.keyboard.type("0");
    return [(await shownEntries(page))[0] === "", await page.evaluate("document.forms[0].checkValidity()")];
  }
  assert.deepEqual(await isLocked(), [true, true]);
  await page.evaluate('document.querySelector("fieldset").disabled = true; grid.readonly = false');
  assert.deepEqual([await isLocked(), await formValue(page)], [[true, true], null]);
  await page.evaluate('document.querySelector("fieldset").disabled = false');
  assert.deepEqual(await isLocked(), [false, false]);
});

test("it keeps properties that came before the script, and its edits when it is moved or the user comes back", async (t) => {
  const page = await open(t, "", `grid.puzzle = ${JSON.stringify(dotted(PUZZLE))}; grid.pad = true`);
  await typeAtStart(page, "0");
  await page.evaluate("document.forms[0].append(grid)");
  assert.deepEqual([await shownEntries(page), await page.locator(".hexadoku-pad").count()], [PUZZLE.with(0, "0"), 1]);

  await page.goto(pageWith(`puzzle="${dotted(PUZZLE)}"`));
  await typeAtStart(page, "02");
  await page.goto(`${site.url}sent.html`);
  await page.goBack();
  await until(async () => (await shownEntries(page))[1] === "2", "the edits");
});

test("another puzzle drops the edits, even those that a framework handed back, and says so", async (t) => {
  const page = await open(t, `puzzle="${dotted(PUZZLE)}"`, "onchange = () => (grid.value = grid.value)");
  await typeAtStart(page, "02");
  const other = OTHER_SOLUTION.map((entry, cell) => (cell < 9 ? "" : entry));
  await page.evaluate(`events = []; grid.puzzle = ${JSON.stringify(dotted(other))}`);
  assert.deepEqual([await shownEntries(page), await page.evaluate("events")], [other, ["input"]]);
});

test("it has room in a parent that shrinks to fit, fits a phone, and is named by its label", async (t) => {
  const label = `document.forms[0].insertAdjacentHTML("afterbegin", '<label for="grid">Puzzle 7</label>')`;
  const page = await open(t, "", `document.body.style = "display: grid; place-items: center"; ${label}`);
  const width = async () => (await page.getByRole("grid", { name: "Puzzle 7" }).boundingBox()).width;
  assert.ok((await width()) > 500);
  await page.setViewportSize({ width: 360, height: 640 });
  assert.ok((await width()) > 280);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
});

test("axe-core finds nothing", async (t) => {
  const page = await open(t, `puzzle="${dotted(PUZZLE)}" pad`);
  await typeAtStart(page, "55");
  await page.evaluate(axe.source);
  assert.deepEqual(await page.evaluate("axe.run().then(({ violations }) => violations.map(({ id }) => id))"), []);
});
