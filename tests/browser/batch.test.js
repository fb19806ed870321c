// Many files, and many grids.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { seededClass } from "../support/class.js";
import { EXAMPLE, TYPO } from "../support/grids.js";
import {
  cellAt,
  chooseFiles,
  judged,
  markNonePrinted,
  messageOf,
  openRow,
  paste,
  press,
  tableOf,
  textOf,
  usePage,
  verdictOf,
} from "../support/page.js";
import { OTHER_SOLUTION, PUZZLE, SOLUTION, dotted } from "../support/puzzle.js";
import { chooseFile, listed, savedTexts } from "../support/saved.js";
import { scratch } from "../support/scratch.js";
import { reach } from "../support/states.js";

const open = usePage();
const { puzzle, files } = seededClass();
/** Of these 1,200 grids, the 1,101st is wrong. */
const COLLECTION = EXAMPLE.repeat(1100) + TYPO + EXAMPLE.repeat(99);

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

test("a class is graded rightly, and its table downloads as the command's CSV", async (t) => {
  const page = await open(t);
  await reach(page, "a class");
  assert.deepEqual(
    (await tableOf(page)).map(([file, grid, verdict]) => [file, Number(grid), verdict]),
    files.flatMap(({ name, rows }) => rows.map(({ grid, verdict }) => [name, grid, verdict])),
  );
  assert.deepEqual(
    [await verdictOf(page), await page.textContent("#summary")],
    ["14 of 30 are wrong", "30 grids: 16 valid, 10 invalid, 4 incomplete."],
  );
  const command = [resolve("js/node/cli.cjs"), "--csv", "--puzzle", "-", ...files.map(({ name }) => name)];
  const cwd = scratch(Object.fromEntries(files.map(({ name, text }) => [name, text])));
  const { stdout } = spawnSync(process.execPath, command, { cwd, input: puzzle, encoding: "utf8" });
  assert.equal(await downloaded(page, "Download CSV"), `\ufeff${stdout}`);
});

test("the wrong ones are listed, opened and mended, and only those join the saved grids", async (t) => {
  const page = await open(t);
  await reach(page, "a class");
  await page.check("#wrong-only");
  assert.equal((await tableOf(page)).length, 14);
  await openRow(page, 1);
  const answer = files[1].text.slice(files[1].text.indexOf("Solution:"));
  assert.deepEqual([await page.textContent("#step"), await textOf(page)], ["student-02.txt, grid 2", answer]);
  await press(page, "Fix it");
  await press(page, "Next wrong (13)");
  assert.deepEqual([await page.textContent("#step"), await verdictOf(page)], ["student-04.txt, grid 1", "INVALID"]);
  await press(page, "Table");
  assert.deepEqual([await verdictOf(page), (await tableOf(page))[0][0]], ["13 of 30 are wrong", "student-04.txt"]);
  assert.deepEqual(await listed(page), ["student-02.txt, grid 2 VALID · TIME"]);

  await press(page, "student-09.txt, grid 1");
  assert.match(await messageOf(page), /no grid to open/);
  await press(page, "Remove the puzzle");
  await judged(page);
  assert.deepEqual((await tableOf(page)).filter(([file]) => file === "student-02.txt").at(-1), [
    "student-02.txt",
    "2",
    "VALID",
    "Edited in the page.",
  ]);
});

test("unlocking one grid does not make its row valid", async (t) => {
  const page = await open(t);
  await reach(page, "a class");
  await page.getByRole("button", { name: /^student-12/ }).click();
  await markNonePrinted(page);
  assert.equal(await verdictOf(page), "VALID");
  await press(page, "Table");
  assert.equal(await verdictOf(page), "14 of 30 are wrong");
});

test("grids can be paired, and a short text goes back into the textarea", async (t) => {
  const text = [PUZZLE, SOLUTION, PUZZLE, OTHER_SOLUTION, PUZZLE].map((cells) => dotted(cells)).join("\n");
  const page = await open(t, { text });
  assert.equal(await verdictOf(page), "3 of 5 are unfinished");
  await page.check("#paired");
  await judged(page);
  const rows = await tableOf(page);
  assert.deepEqual(
    [rows.map((row) => row.slice(1, 3).join()), rows[2][3]],
    [["2,VALID", "4,INVALID", "5,INVALID"], "This puzzle has no answer after it."],
  );
  await openRow(page, 2);
  assert.deepEqual([await verdictOf(page), await textOf(page)], ["INVALID", dotted(OTHER_SOLUTION).trimEnd()]);
  await press(page, "Table");
  await page.uncheck("#paired");
  assert.deepEqual([await verdictOf(page), await textOf(page)], ["3 of 5 are unfinished", text]);
});

test("an edit that was made in pairs outlasts them, and a puzzle with no answer opens with that reason", async (t) => {
  const textWith = (answer) => [PUZZLE, answer, PUZZLE.with(3, "")].map((cells) => dotted(cells)).join("\n");
  const slip = PUZZLE.indexOf("");
  const page = await open(t, { text: textWith(SOLUTION.with(slip, SOLUTION[slip + 1])) });
  await page.check("#paired");
  await judged(page);
  await openRow(page, 1);
  await press(page, "Fix it");
  await press(page, "Next wrong (1)");
  assert.equal(await messageOf(page), "In the table it is INVALID. This puzzle has no answer after it.");
  await press(page, "Table");
  await page.uncheck("#paired");
  assert.equal(await textOf(page), textWith(SOLUTION));
});

test("a long text that a keyboard inserts, or that typing makes long, goes to the table", async (t) => {
  const page = await open(t);
  await page.focus("#text");
  await page.keyboard.insertText(EXAMPLE.repeat(50));
  await judged(page);
  assert.equal(await verdictOf(page), "50 of 50 are valid");

  await press(page, "Close the table");
  await page.focus("#text");
  await paste(page, EXAMPLE.repeat(2).padEnd(25_000, " "));
  await page.keyboard.type(" ");
  await judged(page);
  assert.equal(await verdictOf(page), "2 of 2 are valid");
  assert.ok(await page.$eval("#batch", (batch) => batch.contains(document.activeElement)));
});

test("grid 1,101 is a few keys away, is mended alone, and goes back into its file", async (t) => {
  const page = await open(t);
  await chooseFiles(page, [{ name: "all.txt", text: COLLECTION }]);
  assert.deepEqual([await verdictOf(page), (await tableOf(page)).length], ["1 of 1,200 is wrong", 100]);
  await page.focus('#rows [tabindex="0"]');
  for (const key of ["End", "PageUp", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual([await page.textContent("#step"), await textOf(page)], ["Grid 1,101", TYPO.trimEnd()]);
  await cellAt(page, 5, 9).click();
  await page.keyboard.type("c");
  await page.press("#back-to-table", "Enter");
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "all.txt, grid 1,101");
  assert.equal(await verdictOf(page), "1,200 of 1,200 are valid");
  assert.equal(await downloaded(page, "Download the text"), EXAMPLE.repeat(1200));
  assert.deepEqual(await savedTexts(page), [EXAMPLE.trimEnd()]);
});

test("the table is one tab stop, and its pages can be picked", async (t) => {
  const page = await open(t);
  await chooseFiles(page, [{ name: "all.txt", text: COLLECTION }]);
  await page.selectOption("#pages", "501–600");
  await page.press('#rows [tabindex="0"]', "Tab");
  await page.keyboard.press("Enter");
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "all.txt, grid 601");
});

test("a long paste is saved whole, and opens as its table after a reload", async (t) => {
  const page = await open(t);
  await page.focus("#text");
  await paste(page, COLLECTION);
  await judged(page);
  await page.reload();
  await judged(page);
  assert.equal(await downloaded(page, "Download the text"), COLLECTION);
  assert.match((await listed(page)).join(), /Long text/);
});

test("a grid that is buried in a long log is shown by itself", async (t) => {
  const page = await open(t);
  await chooseFile(page, "log.txt", "Trying the next branch of the search\n".repeat(20_000) + TYPO);
  await press(page, "Fix it");
  assert.equal(await verdictOf(page), "VALID");
});

/** Runs in the page. The first file is slow enough for a redraw, and the second never ends, on any machine. */
function stallAtSecondFile() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.job !== "startGrading") post.call(this, message);
    else if (message.input.source === 0) setTimeout(() => post.call(this, message), 200);
  };
}

test("a run shows its progress, can be cancelled, and is then no success", async (t) => {
  const page = await open(t, { prepare: (page) => page.addInitScript(stallAtSecondFile) });
  await page.setInputFiles("#file", ["www/example.txt", "www/start/puzzle.txt"]);
  await page.waitForSelector('#progress[value="0.5"]');
  await press(page, "Cancel");
  assert.deepEqual(
    [await verdictOf(page), await page.getAttribute("#download-table", "aria-disabled")],
    ["Stopped", "true"],
  );
  assert.match(await page.textContent("#summary"), /^Not all were checked/);
});

test("a name stays text, in the table and in its CSV", async (t) => {
  const page = await open(t);
  await chooseFiles(
    page,
    ["<img src=x>", "=1+1"].map((name) => ({ name, text: EXAMPLE })),
  );
  assert.deepEqual(
    (await tableOf(page)).map(([file]) => file),
    ["<img src=x>", "=1+1"],
  );
  assert.match(await downloaded(page, "Download CSV"), /\n'=1\+1,1,VALID,\n$/);
});
