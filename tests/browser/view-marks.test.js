// What a GridView shows and says, and what it can be told.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HEX } from "../support/grids.js";
import { cellAt, marked } from "../support/page.js";
import { announced, type, useView } from "../support/view.js";

const open = useView();
const labelOf = (page, row, column) => cellAt(page, row, column).getAttribute("aria-label");

test("givens are bold and read-only, kept or left empty; a changed one is neither, and looks wrong", async (t) => {
  const page = await open(t, {
    board: { 0: "1", 2: "9", 3: "4" },
    givens: { 0: "1", 1: "2", 2: "3" },
    settings: { entries: HEX },
  });
  const describe = (column) =>
    cellAt(page, 1, column).evaluate((cell) => [
      cell.textContent,
      getComputedStyle(cell.firstChild).fontWeight,
      cell.ariaReadOnly,
      cell.ariaLabel,
    ]);
  assert.deepEqual(await Promise.all([1, 2, 3, 4].map(describe)), [
    ["1", "800", "true", "Row 1, column 1: 1. Printed."],
    ["2", "800", "true", "Row 1, column 2: 2. Printed."],
    ["9", "400", null, "Row 1, column 3: 9. Row 1, column 3 is 9, but the puzzle has 3 there."],
    ["4", "400", null, "Row 1, column 4: 4."],
  ]);
  assert.deepEqual(await marked(page, "clash"), ["1,3"]);
  assert.equal(await page.getAttribute(".hexadoku-field", "aria-readonly"), "true");
  assert.deepEqual(await type(page, "553"), ["1,3=3", "1,4"]);
  assert.deepEqual([await marked(page, "given"), await marked(page, "clash")], [["1,1", "1,2", "1,3"], []]);
  assert.equal(await page.getAttribute(".hexadoku-field", "aria-readonly"), null);
});

test("entries that are not givens have the text's colour, or their own unless they clash", async (t) => {
  const page = await open(t, { board: { 1: "2", 2: "3", 3: "3" }, givens: { 0: "1" } });
  const colourOf = (column) => cellAt(page, 1, column).evaluate((cell) => getComputedStyle(cell.firstChild).color);
  const colours = () => Promise.all([1, 2, 3].map(colourOf));
  const [given, entry, clash] = await colours();
  assert.equal(entry, given);
  await page.addStyleTag({ content: "#grid { --hexadoku-entry: rgb(1, 2, 3) }" });
  assert.deepEqual(await colours(), [given, "rgb(1, 2, 3)", clash]);
});

/** Lights row 1, column 1, box 1, row 2, and so on. */
function light(page, count) {
  const kinds = ["row", "column", "box"];
  const units = Array.from({ length: count }, (_, at) => ({ kind: kinds[at % 3], number: Math.floor(at / 3) + 1 }));
  return page.evaluate(
    (problems) => globalThis.owner.view.render(globalThis.Hexadoku.check(""), { problems }),
    [{ message: "", cells: [], units }],
  );
}

test("lit rows and columns are marked at their numbers, by shape", async (t) => {
  const page = await open(t, { isFocused: false }, { forcedColors: "active" });
  const framesOf = (role) =>
    page.$$eval(`[role=${role}]`, (all) => all.map((number) => getComputedStyle(number).outlineStyle));
  const first = (count) => Array.from({ length: 16 }, (_, index) => (index < count ? "solid" : "none"));
  for (const [count, lines] of [
    [6, 2],
    [30, 10],
    [3, 1],
  ]) {
    await light(page, count);
    assert.deepEqual(await framesOf("rowheader"), first(lines));
    assert.deepEqual(await framesOf("columnheader"), first(lines));
  }
});

test("mistakes are spoken, keep the right entry secret, and have a shape of their own", async (t) => {
  const at = (column) => ({ row: 1, column, entry: "5", right: "RIGHT" });
  const owner = {
    board: { 0: "5", 1: "5", 2: "5", 3: "5", 4: "6", 5: "7" },
    highlight: { mistakes: [at(2), at(4), at(5)], culprits: [at(3), at(4)] },
    isFocused: false,
  };
  for (const media of [{ forcedColors: "active" }, { media: "print" }]) {
    const page = await open(t, owner);
    await page.emulateMedia(media);
    const shapeOf = (column) =>
      cellAt(page, 1, column).evaluate(({ firstChild: entry }) => {
        const { borderWidth, borderRadius } = getComputedStyle(entry);
        return [borderWidth, borderRadius, getComputedStyle(entry, "::before").borderStyle].join();
      });
    // A clash, a clashing mistake, a culprit, a mistaken culprit, and a plain entry.
    assert.equal(new Set(await Promise.all([1, 2, 3, 4, 6].map(shapeOf))).size, 5);
    assert.equal(await shapeOf(5), await shapeOf(2));
    assert.equal(await labelOf(page, 1, 5), "Row 1, column 5: 6. Mistake.");
    assert.doesNotMatch(await page.innerHTML("#grid"), /RIGHT/);
    await page.evaluate("owner.view.render(Hexadoku.check(owner.board))");
    assert.deepEqual(await marked(page, "mistake"), []);
  }
});

test("every word can be replaced, and put back", async (t) => {
  const page = await open(t, {
    board: { 1: "5", 2: "5" },
    givens: { 1: "5" },
    highlight: { mistakes: [{ row: 1, column: 3, right: "6" }] },
    settings: { entries: HEX, pad: true },
    canUndo: true,
  });
  await page.evaluate(`owner.view.configure({ labels: {
    grid: "格", pad: "盤", erase: "消", undo: "戻",
    cell: (cell) => Object.values(cell).map((value) => value === true ? "有" : value || "無").join(" "),
    problem: ({ cells }) => "重" + cells.length,
    refused: (typed) => "否" + typed,
  } })`);
  await page.keyboard.type("?");
  assert.deepEqual(
    [await labelOf(page, 1, 2), await labelOf(page, 1, 3), await announced(page)],
    ["1 2 5 有 無 無 無 無 無   重2", "1 3 5 無 無 有 無 無 無   重2", "否?"],
  );
  const words = await page.$$eval("#grid *", (all) => all.map((one) => `${one.ariaLabel ?? ""}${one.textContent}`));
  assert.doesNotMatch(words.join(), /[a-z]/);
  await page.evaluate("owner.view.configure({ pad: false })");
  assert.equal(await page.getAttribute("[role=grid]", "aria-label"), "格");
  await page.evaluate("owner.view.configure({ labels: {} })");
  assert.equal(await labelOf(page, 1, 1), "Row 1, column 1: empty.");
});

test("configure refuses wrong settings, and then changes nothing", async (t) => {
  const page = await open(t, { settings: { entries: HEX } });
  const withFirst = (entry) => ({ entries: [entry, ...HEX.slice(1)], pad: true });
  const errorOf = (settings) =>
    page.evaluate((settings) => {
      try {
        globalThis.owner.view.configure(settings);
      } catch ({ name, message }) {
        return `${name}: ${message}`;
      }
    }, settings);
  for (const settings of [
    undefined,
    null,
    HEX,
    { entries: HEX.join("") },
    withFirst(0),
    { entries: null, pad: "yes" },
    { pad: null },
    { labels: null },
    { labels: { grid: null } },
  ]) {
    assert.match(await errorOf(settings), /^TypeError: .* must be /, JSON.stringify(settings));
  }
  assert.equal(await errorOf({ labels: { cell: "" } }), "TypeError: labels.cell must be a function, not string.");
  for (const settings of [{ entries: [] }, { entries: [...HEX, "0"] }, ...["", "1", "SIXSIX"].map(withFirst)]) {
    assert.equal(await errorOf(settings), "RangeError: entries must be 16 different strings of 1 to 5 characters.");
  }
  assert.equal(await errorOf({}), undefined);
  assert.deepEqual([await type(page, "a"), await page.locator("button").count()], [["1,1=A", "1,2"], 0]);
  assert.equal(await errorOf(withFirst("😀😀😀😀😀")), undefined);
});

test("no pencil mark is cut off on a phone", async (t) => {
  const pencilMarks = [["8"], ["8", "B"], ["2", "3", "C", "8"], ["14", "15", "11"], ["ant", "bee", "dog", "eel"]].map(
    ([crossed, ...candidates], index) => ({ row: 1, column: index + 1, candidates, crossedOut: [crossed] }),
  );
  const page = await open(t, { highlight: { reason: { pencilMarks } } }, { viewport: { width: 360, height: 640 } });
  const fits = await page.$$eval(".hexadoku-pencil > *", (marks) =>
    marks.map((mark) => {
      const [inner, outer] = [mark.getBoundingClientRect(), mark.parentNode.getBoundingClientRect()];
      return (
        inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom
      );
    }),
  );
  assert.deepEqual(fits, Array(14).fill(true));
});
