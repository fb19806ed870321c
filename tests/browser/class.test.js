// A teacher's table: how files get into it, and that it is hard to lose.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { commandIn } from "../support/command.js";
import { EXAMPLE, TYPO } from "../support/grids.js";
import { NOT_TEXT } from "../support/not-text.js";
import {
  askForPuzzle,
  cellAt,
  chooseFiles,
  drop,
  fromMenu,
  judged,
  markAllPrinted,
  markPrinted,
  messageOf,
  openRow,
  paste,
  press,
  tableOf,
  textOf,
  usePage,
  verdictOf,
} from "../support/page.js";
import { OTHER_SOLUTION, PUZZLE, SLIP, SOLUTION, dotted } from "../support/puzzle.js";
import { chooseFile, listed } from "../support/saved.js";
import { scratch, writeFiles } from "../support/scratch.js";

const open = usePage();
const csv = (cells) => dotted(cells, ",");
const verdicts = async (page) => (await tableOf(page)).map(([, , verdict]) => verdict);
const inForce = (page) => page.textContent("#in-force");
const RIGHT_AND_OTHER = [
  { name: "right.txt", text: csv(SOLUTION) },
  { name: "other.txt", text: csv(OTHER_SOLUTION) },
];

async function download(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    (name === "Download" ? fromMenu : press)(page, name),
  ]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
}

async function setPuzzle(page) {
  await press(page, "One puzzle for all");
  await chooseFile(page, "week 3.txt", dotted(PUZZLE), "#puzzle-file");
  await page.getByText("Checked against week 3.txt").waitFor();
  await judged(page);
}

/** Its rows are other.txt, which is wrong, and right.txt. */
async function openGraded(t) {
  const page = await open(t);
  await chooseFiles(page, RIGHT_AND_OTHER);
  await setPuzzle(page);
  return page;
}

const TIMES = "\nreal\t0m0.031s\nuser\t0m0.020s\nsys\t0m0.004s\n";
const CLASS = {
  "class/10/out.txt": `${csv(SOLUTION)}\n${csv(PUZZLE)}${TIMES}`,
  "class/2/out.txt": `${csv(PUZZLE)}\n${csv(SOLUTION)}${TIMES}`.replaceAll("\n", "\r\n"),
  "class/ann/out.txt": `${csv(SLIP)}${TIMES}`,
  "class/Ben/out.txt": `${csv(PUZZLE)}\n${csv(OTHER_SOLUTION)}\n${csv(PUZZLE)}`,
  "class/Ben/desktop.ini": "[.ShellClassInfo]",
  "class/cem/.DS_Store": "\0",
  "class/dee/photo.png": NOT_TEXT.picture,
  "class/eve/out.txt": csv(PUZZLE.with(8, "").with(0, "E")),
  "class/Thumbs.db": "\0",
  "class/__MACOSX/ann/out.txt": "\0",
};
const ROWS = [
  ["class/2/out.txt", "2", "VALID", ""],
  ["class/10/out.txt", "1", "VALID", ""],
  [
    "class/ann/out.txt",
    "1",
    "INCOMPLETE",
    "The grid is unfinished, with 105 cells left to fill. It can no longer be finished.",
  ],
  ["class/Ben/out.txt", "2", "INVALID", "Row 1, column 15 is 0, but the puzzle has 1 there."],
  ["class/cem", "1", "INVALID", "It has no files to check."],
  ["class/dee/photo.png", "1", "", "Pictures go one at a time: open each by itself in the web page."],
  ["class/eve/out.txt", "1", "INVALID", "Row 1 has E twice (columns 1 and 9)."],
];

const WAYS = {
  "on the site": {},
  "in the single file": { url: pathToFileURL(resolve("dist/hexadoku.html")).href },
  "in a browser with no file handles": {
    prepare: (page) => page.addInitScript(() => delete DataTransferItem.prototype.getAsFileSystemHandle),
  },
};
for (const [way, options] of Object.entries(WAYS)) {
  test(`a class with a folder for each student gets the command's rows, ${way}`, async (t) => {
    const [page, folder] = [await open(t, options), scratch(CLASS)];
    await drop(page, join(folder, "class"));
    await judged(page);
    await setPuzzle(page);
    assert.deepEqual([await tableOf(page), await verdictOf(page)], [ROWS, "4 of 6 are wrong"]);
    const [, printed] = commandIn(folder)(["--csv", "--puzzle", "-", "class"], dotted(PUZZLE));
    assert.equal((await download(page, "Download CSV"))[1], `\ufeff${printed.replaceAll("\\", "/")}`);
  });
}

test("late files and a paste join the table, under its puzzle, and a file that it has does not", async (t) => {
  const page = await openGraded(t);
  const late = join(scratch({ "zoe/out.txt": csv(OTHER_SOLUTION) }), "zoe");
  await drop(page, late);
  await page.getByText("zoe/out.txt").waitFor();
  await drop(page, late);
  await paste(page, csv(SOLUTION));
  await page.getByText("Pasted text").waitFor();
  await judged(page);
  assert.deepEqual(await verdicts(page), ["INVALID", "VALID", "INVALID", "VALID"]);
});

test("a folder that is dropped again replaces its own rows", async (t) => {
  const [page, folder] = [await open(t), scratch({ "r/a.txt": TYPO, "r/b/.keep": "", "r/c.txt": EXAMPLE })];
  await drop(page, join(folder, "r"));
  await judged(page);
  writeFiles(folder, { "r/a.txt": `${EXAMPLE}\n`, "r/b/out.txt": EXAMPLE });
  await drop(page, join(folder, "r"));
  await page.getByText("3 of 3 are valid", { exact: true }).waitFor();
});

test("Back from a row leads to the table, and so does a button from any other grid", async (t) => {
  const page = await openGraded(t);
  for (const row of [1, 2]) {
    await openRow(page, row);
    await page.goBack();
    await page.getByText("1 of 2 is wrong", { exact: true }).waitFor();
  }
  await page.goForward();
  await page.getByText("VALID", { exact: true }).first().waitFor();
  assert.equal(await page.isVisible("#batch"), false);
  await press(page, "New");
  await press(page, "Back to the table");
  assert.deepEqual(await verdicts(page), ["INVALID", "VALID"]);
  await press(page, "Close the table");
  assert.equal(await page.isVisible("#return-to-table"), false);
});

test("a paste over an open row mends it, and the row says so until it is undone", async (t) => {
  const page = await openGraded(t);
  for (const select of [() => cellAt(page, 1, 1).click(), () => page.locator("#text").selectText()]) {
    await openRow(page, 1);
    await select();
    await paste(page, csv(SOLUTION));
    await press(page, "Table");
    assert.match(
      (await download(page, "Download CSV"))[1],
      /\nother.txt,1,VALID,Edited in the page\.\nright.txt,1,VALID,\n/,
    );
    await page.keyboard.press("ControlOrMeta+Z");
    await press(page, "Table");
    assert.deepEqual((await tableOf(page))[0].slice(2), ROWS[3].slice(2));
  }
});

test("a grid that is mended in a text of several says so, and only that one", async (t) => {
  const page = await open(t, { text: `${TYPO}\n${EXAMPLE}` });
  await openRow(page, 1);
  await press(page, "Fix it");
  await press(page, "Table");
  assert.deepEqual(
    (await tableOf(page)).map((row) => row[3]),
    ["Edited in the page.", ""],
  );
});

test("the banner names the puzzle, which Undo brings back and pairs do not drop", async (t) => {
  const page = await openGraded(t);
  const named = await inForce(page);
  assert.match(named, /^Checked against week 3.txt: 150 printed cells, first row · · · 5 /);
  await press(page, "Remove the puzzle");
  await judged(page);
  assert.deepEqual(
    [await inForce(page), await verdicts(page)],
    ["No puzzle is set, so any valid grid passes.", ["VALID", "VALID"]],
  );
  await page.keyboard.press("ControlOrMeta+Z");
  assert.deepEqual(
    [await inForce(page), await verdicts(page), await page.isVisible("#message")],
    [named, ["INVALID", "VALID"], false],
  );
  await page.check("#paired");
  assert.match(await inForce(page), /the puzzle before it/);
  await page.uncheck("#paired");
  await judged(page);
  assert.deepEqual([await inForce(page), await verdicts(page)], [named, ["INVALID", "VALID"]]);
});

test("a puzzle that is locked or added on one grid of a text applies to that grid alone", async (t) => {
  const text = [PUZZLE, OTHER_SOLUTION, OTHER_SOLUTION].map(csv).join("\n");
  const locking = await open(t, { text });
  await openRow(locking, 1);
  await markAllPrinted(locking);
  await press(locking, "Table");
  assert.deepEqual(await verdicts(locking), ["INCOMPLETE", "VALID", "VALID"]);

  const adding = await open(t, { text });
  await openRow(adding, 2);
  await askForPuzzle(adding);
  await adding.fill("#puzzle-field", dotted(PUZZLE));
  await press(adding, "Use this puzzle");
  await press(adding, "Table");
  assert.deepEqual(await verdicts(adding), ["INCOMPLETE", "INVALID", "VALID"]);
  await adding.check("#paired");
  await adding.uncheck("#paired");
  await judged(adding);
  assert.deepEqual(await verdicts(adding), ["INCOMPLETE", "INVALID", "VALID"]);
});

test("the table can be switched to the task's format", async (t) => {
  const page = await open(t);
  await chooseFiles(page, [
    { name: "bare.txt", text: dotted(SOLUTION) },
    { name: "listed.txt", text: EXAMPLE },
  ]);
  assert.match((await tableOf(page))[0].join(), /VALID,The grid is valid, but the task's judge would say INVALID/);
  await page.check("#all-task-only");
  await judged(page);
  assert.deepEqual(await verdicts(page), ["INVALID", "VALID"]);
});

test("two pictures get no verdict", async (t) => {
  const page = await open(t);
  await page.setInputFiles("#file", ["www/public/icon-192.png", "www/public/icon-512.png"]);
  assert.deepEqual(
    [await messageOf(page), await page.isVisible("#batch")],
    ["Pictures go one at a time. Open one of them.", false],
  );
});

test("a dead end is one in Saved grids too, and a long name keeps its end", async (t) => {
  const page = await open(t);
  await chooseFile(page, `${"submission-".repeat(9)}ann.txt`, dotted(SLIP));
  await page.getByText("DEAD END", { exact: true }).waitFor();
  assert.match((await listed(page))[0], /^submission-.*….*-ann\.txt DEAD END/);
});

test("a download keeps the file's name and line ends, after a reload too", async (t) => {
  const page = await open(t);
  await chooseFile(page, "mine.sdk", TYPO.replaceAll("\n", "\r\n"));
  await press(page, "Fix it");
  await page.reload();
  assert.deepEqual(
    [await textOf(page), await download(page, "Download")],
    [EXAMPLE, ["mine.sdk", EXAMPLE.replaceAll("\n", "\r\n")]],
  );
});

test("a message goes when its cause does", async (t) => {
  const page = await open(t, { text: dotted(PUZZLE) });
  await page.reload();
  await markPrinted(page);
  await cellAt(page, 1, 1).click();
  assert.match(await messageOf(page), /^Type the entry first/);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.isVisible("#message"), false);

  await chooseFiles(page, [{ name: "a.txt", text: "" }, ...RIGHT_AND_OTHER]);
  await openRow(page, 1);
  assert.match(await messageOf(page), /^There is no grid to open/);
  await openRow(page, 2);
  assert.equal(await page.isVisible("#message"), false);
});
