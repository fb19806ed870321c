// A hint, a press at a time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { candidates, nextStep } from "../../js/node/index.js";
import { advised, cellAt, cellsWhere, leadOf, marked, offered, press, shownEntries, usePage } from "../support/page.js";
import { PUZZLE, SLIP, dotted } from "../support/puzzle.js";
import { WHOLE_HINT, needingSteps, reach } from "../support/states.js";

const open = usePage();
const ask = (page, name) => press(page, name).then(() => advised(page));
const said = async (page) => [await leadOf(page), await page.textContent("#detail")];
const places = (cells) => cells.map(({ row, column }) => `${row},${column}`);
const pencilled = (page, name) => page.locator(`.hexadoku-${name}`).allTextContents();

test("one button tells where to look, what to look for and why, and none of it before it is asked", async (t) => {
  const page = await open(t);
  const drawn = () => page.locator(".hexadoku-blocker, .hexadoku-blocked, .hexadoku-pencil").count();
  await reach(page, "where to look");
  assert.deepEqual(await said(page), ["Look at row 16.", ""]);
  assert.deepEqual(
    await marked(page, "in-row"),
    cellsWhere((row) => row === 16),
  );
  assert.doesNotMatch(await page.innerHTML("main"), /Where can|column 4 is/);

  await page.keyboard.press("Enter");
  assert.deepEqual([await said(page), await drawn()], [["Look at row 16.", "Where can 0 go?"], 0]);
  assert.doesNotMatch(await page.innerHTML("main"), /column 4 is/);

  await page.keyboard.press("Enter");
  const [reason] = nextStep(PUZZLE).reasons;
  assert.deepEqual(await said(page), ["Row 16, column 4 is 0.", reason.message]);
  assert.deepEqual(
    [await marked(page, "blocker"), await marked(page, "blocked"), await shownEntries(page)],
    [places(reason.blockers), places(reason.blocked), PUZZLE],
  );
  assert.equal(await cellAt(page, 16, 4).getAttribute("aria-label"), "Row 16, column 4: empty. Can be 0.");

  await ask(page, "Fill it in");
  assert.deepEqual([await shownEntries(page), await drawn()], [PUZZLE.with(15 * 16 + 3, "0"), 0]);
  assert.deepEqual(await offered(page), ["Hint"]);
  await ask(page, "Undo");
  assert.deepEqual(await shownEntries(page), PUZZLE);
});

test("each step of a longer hint has its own sentence and pencil marks, forwards and back", async (t) => {
  const { cells, step } = needingSteps();
  const { row, column } = step.cell;
  const page = await open(t, { text: dotted(cells) });
  await advised(page);
  for (const name of WHOLE_HINT.slice(0, -1)) await ask(page, name);
  for (const [name, index] of [
    ["Show the answer", 0],
    ["Next step", 1],
    ["Next step", 2],
    ["Back", 1],
  ]) {
    await ask(page, name);
    const { message, pencilMarks } = step.reasons[index];
    assert.deepEqual(
      [await said(page), await pencilled(page, "candidate"), await pencilled(page, "crossed-out")],
      [
        [index === 2 ? step.messages[2] : `Step ${index + 1} of 3, towards row ${row}, column ${column}.`, message],
        pencilMarks.flatMap(({ candidates }) => candidates),
        pencilMarks.flatMap(({ crossedOut }) => crossedOut),
      ],
    );
  }
});

test("a cell of one's choice tells what fits, and then what it should be", async (t) => {
  const page = await open(t);
  await reach(page, "what fits a cell");
  assert.deepEqual((await leadOf(page)).split(" can be ")[1].match(/\b[0-9A-F]\b/g), candidates(PUZZLE)[1]);
  await cellAt(page, 1, 3).click();
  assert.deepEqual(await offered(page), ["Hint", "What fits here?"]);
  await cellAt(page, 1, 2).click();
  await ask(page, "What should it be?");
  assert.equal(await leadOf(page), "Row 1, column 2 should be 2.");
  await page.keyboard.type("2");
  assert.match(await leadOf(page), /^Stuck/);
});

test("a hint goes on after a look at what fits a cell", async (t) => {
  const page = await open(t);
  await reach(page, "where to look");
  await ask(page, "Tell me more");
  await cellAt(page, 16, 4).click();
  for (const name of ["What fits here?", "Back to the hint"]) await ask(page, name);
  assert.deepEqual(await said(page), ["Look at row 16.", "Where can 0 go?"]);
});

test("a wrong entry ends a hint, and the page offers to find it", async (t) => {
  const page = await open(t);
  await reach(page, "a hint");
  await cellAt(page, 1, 2).click();
  await page.keyboard.type(SLIP[1]);
  await advised(page);
  assert.deepEqual([await offered(page), await marked(page, "blocker")], [["How many are wrong?"], []]);
});
