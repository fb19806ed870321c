// Where did I go wrong, and may I have one hint?
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { complete } from "../../js/node/index.js";
import { serve } from "../support/serve.js";
import { ENGINES, until } from "../support/engines.js";
import { HEX_CELLS, TYPO, positionOf, rowsText, taskText } from "../support/grids.js";
import {
  advised,
  askForPuzzle,
  cellAt,
  cellsWhere,
  leadOf,
  marked,
  offered,
  press,
  showRules,
  shownEntries,
  usePage,
  verdictOf,
} from "../support/page.js";
import { PUZZLE, SLIP, SLIP_IN_DOUBT, SOLUTION, dotted } from "../support/puzzle.js";
import { reach } from "../support/states.js";

const open = usePage();

const cellsOf = (name) => readFileSync(`www/start/${name}.txt`, "utf8").trim().split(/\s+/);
const [givens, slipped] = [cellsOf("puzzle"), cellsOf("unfinished")];
const solution = complete(givens, { blank: "." }).cells;
const wrong = slipped.flatMap((entry, cell) => (entry === "." || entry === solution[cell] ? [] : cell));
const selectorOf = (cell) => `[data-row="${positionOf(cell).row}"][data-column="${positionOf(cell).column}"]`;

/** Notes all that is ever in a cell or the text, and every other text and attribute that names a value. */
const SPY = `(() => {
  const seen = (window.seen = { entries: [], sentences: [] });
  const look = () => {
    document.querySelectorAll(".hexadoku-cell").forEach((cell, index) => {
      const spoken = /: (\\w+)\\./.exec(cell.getAttribute("aria-label"))[1].replace("empty", "");
      for (const entry of [cell.textContent, spoken, document.getElementById("text").value.split(/\\s+/)[index + 16]])
        if (entry && entry !== "." && !seen.entries.includes(index + "=" + entry)) seen.entries.push(index + "=" + entry);
    });
    const html = document.documentElement.outerHTML.replace(/<(script|style)[^]*?<.\\1>/g, "");
    seen.sentences.push(...html.match(/should be \\w+|and no \\w+|no place for \\w+/g) ?? []);
    seen.html = html;
  };
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
})()`;

for (const { name, launch } of ENGINES) {
  test(`a slip that has spread is found and mended in ${name}, and nothing is given away`, async (t) => {
    const [site, browser] = [await serve("dist/site"), await launch()];
    t.after(() => Promise.all([browser.close(), site.close()]));
    const textOf = (selector) => browser.evaluate(`document.querySelector("${selector}").textContent`);
    const reads = (selector, text) => until(async () => (await textOf(selector)) === text, text);
    const typeOver = async (cells) => {
      await browser.click(selectorOf(0));
      await browser.type(cells.join("").toLowerCase());
    };

    await browser.go(site.url);
    await browser.click("#ask-alphabet");
    await browser.click("#alphabets button");
    await typeOver(givens);
    await browser.evaluate(SPY);
    await reads("#lead", "Is this the puzzle, before you wrote in it?");
    await browser.click("#mark-all");
    await reads("#note", "It can be finished in exactly one way.");
    await typeOver(slipped);
    await reads("#word", "DEAD END");
    assert.equal(await browser.evaluate('document.querySelectorAll(".hexadoku-mistake, .hexadoku-clash").length'), 0);
    await browser.click("#ask-count");
    await reads("#lead", "3 entries are wrong.");
    assert.equal(await browser.evaluate('document.querySelectorAll(".hexadoku-mistake").length'), 0);
    await browser.click("#ask-which");
    for (const cell of wrong) await browser.click(`.hexadoku-mistake${selectorOf(cell)}`);
    await browser.click("#take-out");
    await until(async () => /exactly one way/.test(await textOf("#note")), "a healthy grid");

    const { entries, sentences, html } = await browser.evaluate("seen");
    const typed = slipped.flatMap((entry, cell) => (entry === "." ? [] : `${cell}=${entry}`));
    assert.deepEqual([entries.sort(), sentences], [typed.sort(), []]);
    assert.ok(!html.replace(/\W/g, "").includes(solution.slice(-16).join("")));

    await browser.click(selectorOf(wrong[0]));
    await browser.click("#ask-candidates");
    await browser.click("#ask-entry");
    await reads("#lead", `Row 10, column 16 should be ${solution[wrong[0]]}.`);
    assert.deepEqual([...new Set(await browser.evaluate("seen.sentences"))], [`should be ${solution[wrong[0]]}`]);
    await typeOver(solution);
    await reads("#word", "VALID");
  });
}

test("all of it works by keyboard alone", async (t) => {
  const page = await open(t);
  async function choose(name) {
    for (let tabs = 0; tabs < 40; tabs++) {
      const isThere = (name) =>
        document.activeElement.matches("button, summary") && document.activeElement.textContent.trim().startsWith(name);
      if (await page.evaluate(isThere, name)) return page.keyboard.press("Enter").then(() => advised(page));
      await page.keyboard.press("Tab");
    }
    assert.fail(`Tab does not reach "${name}"`);
  }
  for (const name of ["Type it in", "0–F"]) await choose(name);
  await page.keyboard.type(givens.join(""));
  await advised(page);
  await choose("Yes, mark it as printed");
  for (const key of ["Shift+Tab", "ControlOrMeta+Home"]) await page.keyboard.press(key);
  await page.keyboard.type(slipped.join(""));
  await advised(page);
  for (const name of ["How many", "Which ones?", "Next", "What should it be?"]) await choose(name);
  assert.equal(await leadOf(page), `Row 12, column 16 should be ${solution[wrong[1]]}.`);
  for (const name of ["Take them out", "Menu", "Fill in the solution", "Which cells", "None", "Done"])
    await choose(name);
  assert.deepEqual([await verdictOf(page), await shownEntries(page)], ["VALID", solution]);
  assert.deepEqual(await marked(page, "given"), []);
});

test("a grid that is lost does not look like a healthy one, nor either like a success", async (t) => {
  const page = await open(t);
  const looks = [];
  for (const cells of [SOLUTION, PUZZLE, SLIP]) {
    await page.fill("#text", dotted(cells));
    await advised(page);
    looks.push(await verdictOf(page), await page.$eval("#verdict", (it) => getComputedStyle(it).backgroundColor));
  }
  assert.equal(new Set(looks).size, 6);
});

test("marks stay while the mistakes are put right, and a new mistake is not told", async (t) => {
  const page = await open(t);
  await reach(page, "mistakes shown");
  await page.click(selectorOf(wrong[0]));
  await page.keyboard.type(solution[wrong[0]]);
  await advised(page);
  assert.deepEqual(await marked(page, "mistake"), ["12,16", "14,16"]);
  await cellAt(page, 1, 1).click();
  await page.keyboard.type("0");
  await advised(page);
  assert.deepEqual(await marked(page, "mistake"), ["12,16", "14,16"]);
  assert.deepEqual(await offered(page), ["How many are wrong?"]);
});

test("undo brings a mark back with its entry", async (t) => {
  const page = await open(t);
  await reach(page, "mistakes shown");
  await page.click(selectorOf(wrong[0]));
  for (const key of ["Backspace", "ControlOrMeta+Z"]) await page.keyboard.press(key).then(() => advised(page));
  assert.equal((await marked(page, "mistake")).length, 3);
});

test("a clash in a full row of an unfinished grid does not tell what the row lacks", async (t) => {
  const page = await open(t);
  for (const [entry, said] of [
    ["2", "Row 1 has 2 twice (columns 1 and 2)."],
    ["Z", "Row 1, column 1 is Z, which is not one of the grid's 16 entries."],
  ]) {
    await page.fill("#text", dotted(SOLUTION.with(0, entry).with(255, "")));
    await advised(page);
    assert.equal(await leadOf(page), said);
    assert.doesNotMatch(await page.innerHTML("main"), /no 0/);
  }
});

test("a full grid with many mistakes tells each right entry only when it is asked for", async (t) => {
  const page = await open(t);
  await reach(page, "many mistakes");
  const told = async () => (await page.innerHTML("main")).match(/It should be \w/g);
  assert.equal(await told(), null);
  assert.equal(await leadOf(page), "Row 1, column 7 is 2, which is wrong.");
  await press(page, "What should it be?");
  assert.deepEqual(await told(), ["It should be D"]);
});

test("no solution is offered for a grid with several", async (t) => {
  const page = await open(t);
  await reach(page, "givens with several solutions");
  await press(page, "Menu");
  assert.deepEqual([await offered(page), await page.isVisible("#solve")], [["Mark the printed cells"], false]);
});

test("of several equally small answers one is shown, and the puzzle settles it", async (t) => {
  const page = await open(t, { text: dotted(SLIP_IN_DOUBT) });
  for (const name of ["How many are wrong?", "Which ones?"]) await press(page, name);
  assert.equal(await leadOf(page), "What is framed in red is only a guess. To be sure, mark the printed cells.");
  assert.deepEqual(await offered(page), ["Mark the printed cells"]);
  await askForPuzzle(page);
  await page.fill("#puzzle-field", dotted(PUZZLE));
  for (const name of ["Use this puzzle", "How many are wrong?", "Which ones?"]) await press(page, name);
  assert.deepEqual([await leadOf(page), await marked(page, "mistake")], ["1 wrong entry is marked.", ["5,2"]]);
});

test("an unfinished grid in the task's format alone is not mended into its solution", async (t) => {
  const page = await open(t, { text: taskText(SOLUTION).replace("0 2 9", ". . .") });
  await page.getByText("How it was read").click();
  await page.check("#task-only");
  await advised(page);
  assert.equal(await verdictOf(page), "INVALID");
  assert.doesNotMatch(await page.textContent("#card"), /should be|Fix/);
});

test("one typo is said once, and each rule beneath it selects the culprit", async (t) => {
  const page = await open(t, { text: TYPO });
  await advised(page);
  assert.deepEqual((await page.innerText("body")).match(/(row 5|column 9).*/gi), [
    "Row 5, column 9 is 7. It should be C.",
  ]);
  assert.equal(await page.locator("#problems button").count(), 3);
  await page.fill("#text", taskText(HEX_CELLS.with(82, HEX_CELLS[98]).with(98, HEX_CELLS[82])));
  await advised(page);
  await showRules(page);
  for (const row of [6, 7]) {
    await page.getByRole("button", { name: new RegExp(`^Row ${row} has`) }).click();
    assert.deepEqual(await marked(page, "selected"), [`${row},3`]);
    await page.keyboard.type(HEX_CELLS[16 * (row - 1) + 2]);
    await advised(page);
  }
  assert.equal(await verdictOf(page), "VALID");
});

test("a typo outside the 16 entries lights its row, column and box", async (t) => {
  const page = await open(t, { text: rowsText(HEX_CELLS.with(90, "O")) });
  assert.deepEqual(await Promise.all(["in-row", "in-column", "in-box"].map((mark) => marked(page, mark))), [
    cellsWhere((row) => row === 6),
    cellsWhere((_, column) => column === 11),
    cellsWhere((row, column) => row > 4 && row <= 8 && column > 8 && column <= 12),
  ]);
});

test("how it was read stays folded, unless a note is doubtful or a setting is the cause", async (t) => {
  const page = await open(t, { text: rowsText(HEX_CELLS, ",") });
  const isOpen = () => page.$eval("#reading", ({ open }) => open);
  assert.equal(await isOpen(), false);
  assert.match(await page.textContent("#judge"), /judge would say INVALID, because it is not in the task format/);
  await page.fill("#text", rowsText(HEX_CELLS.map((entry) => parseInt(entry, 16))));
  assert.equal(await isOpen(), true);
  assert.match(await page.textContent("#judge"), /because line 1 does not list/);
  await page.selectOption("#entries", "1–16");
  await page.reload();
  assert.deepEqual([await verdictOf(page), await isOpen()], ["INCOMPLETE", true]);
  await page.fill("#text", TYPO);
  assert.equal(await isOpen(), false);
});
