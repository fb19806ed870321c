// The options `puzzle` and `entries`, and `findMistakes`, as they cross from JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SIZE_LIMIT } from "../../dist/package/esm/file.js";
import {
  advise,
  check,
  checkAll,
  complete,
  findMistakes,
  grade,
  repair,
  setCell,
  toTaskFormat,
} from "../../dist/package/esm/index.js";
import { HEX } from "../support/grids.js";
import { OTHER_SOLUTION, PUZZLE, SLIP, SLIP_IN_DOUBT, SOLUTION, dotted, inNumbers } from "../support/puzzle.js";

const givensOf = ({ cells }) => cells.map(({ given }) => given ?? "");
const codes = (list) => list.map(({ code }) => code);
const nested = (cells) => Array.from({ length: 16 }, (_, row) => cells.slice(row * 16, row * 16 + 16));
const forms = (cells) => [cells, nested(cells.map((entry) => entry || null)), dotted(cells), dotted(cells, ",")];

const FIRST_CELL = { row: 1, column: 1 };
const setFirstCell = (text, options) => setCell(text, FIRST_CELL, "0", options);
const TAKING_OPTIONS = [advise, grade, check, checkAll, complete, findMistakes, repair, toTaskFormat, setFirstCell];

test("every cell has its given, whether input and puzzle are texts or boards", () => {
  for (const puzzle of forms(PUZZLE)) {
    for (const input of forms(SLIP.with(3, ""))) assert.deepEqual(givensOf(check(input, { puzzle })), PUZZLE);
    const all = [...checkAll([SOLUTION, SLIP, OTHER_SOLUTION].map((cells) => dotted(cells)).join("\n"), { puzzle })];
    assert.deepEqual(all.map(givensOf), [PUZZLE, PUZZLE, PUZZLE]);
    assert.deepEqual(
      all.map(({ status }) => status),
      ["valid", "incomplete", "invalid"],
    );
  }
  assert.ok(check(dotted(SLIP)).cells.every(({ given }) => given === null));
});

test("a changed given is a problem with its data", () => {
  const { problems } = check(dotted(OTHER_SOLUTION), { puzzle: PUZZLE });
  assert.deepEqual(problems[0], {
    code: "given-changed",
    message: "Row 1, column 15 is 0, but the puzzle has 1 there.",
    cells: [{ row: 1, column: 15 }],
    units: [],
    entry: "0",
    missing: ["1"],
    span: { start: 28, end: 29, line: 1, column: 29 },
  });
  assert.equal(repair(dotted(OTHER_SOLUTION), { puzzle: PUZZLE }).text, dotted(SOLUTION));
});

test("givens and right entries are spelled in the input's alphabet", () => {
  const [input, options] = [dotted(inNumbers(SLIP)), { puzzle: PUZZLE }];
  const report = check(input, options);
  assert.deepEqual(givensOf(report), inNumbers(PUZZLE));
  assert.ok(codes(report.notes).includes("matched-by-rank"));
  assert.deepEqual(findMistakes(input, options).cells, [{ row: 1, column: 2, entry: "10", right: "3" }]);
});

test("blank applies to the input only", () => {
  const withZeros = inNumbers(PUZZLE).map(Number);
  assert.equal(check(withZeros, { blank: "0", puzzle: inNumbers(PUZZLE) }).status, "incomplete");
  assert.deepEqual(codes(check(withZeros, { blank: "0", puzzle: withZeros }).problems), ["bad-puzzle"]);
});

test("findMistakes has each outcome's whole shape", () => {
  const slip = { row: 5, column: 2, entry: "9" };
  assert.deepEqual(findMistakes(PUZZLE), { outcome: "none", cells: [] });
  assert.deepEqual(findMistakes(SOLUTION), { outcome: "none", cells: [] });
  assert.deepEqual(findMistakes(SLIP_IN_DOUBT), { outcome: "several", cells: [{ ...slip, right: null }] });
  for (const input of forms(SLIP_IN_DOUBT)) {
    assert.deepEqual(findMistakes(input, { puzzle: PUZZLE }), { outcome: "unique", cells: [{ ...slip, right: "E" }] });
  }
  assert.deepEqual(findMistakes("Dear diary"), { outcome: "not-applicable", cells: [] });
  assert.deepEqual(findMistakes(PUZZLE, { puzzle: SLIP }), { outcome: "not-applicable", cells: [] });
});

test("a bad puzzle is reported and not thrown, however large", () => {
  const text = dotted(SLIP);
  const oversized = [" ".repeat(SIZE_LIMIT + 1), Array(256).fill("1".repeat(SIZE_LIMIT / 256))];
  for (const puzzle of ["", [], "Dear diary", PUZZLE.with(0, "5"), `${text}\n${text}`, ...oversized]) {
    for (const { status, problems } of [check(text, { puzzle }), ...checkAll(text, { puzzle })]) {
      assert.deepEqual([status, codes(problems), problems[0].span], ["unreadable", ["bad-puzzle"], null]);
    }
    assert.equal(complete(text, { puzzle }).reason.code, "bad-puzzle");
    assert.equal(repair(text, { puzzle }).outcome, "not-applicable");
    assert.equal(findMistakes(text, { puzzle }).outcome, "not-applicable");
  }
  assert.equal(check(text, { puzzle: "Dear diary" }).cells.length, 256);
});

test("stated entries are the report's, and any other is extra at once", () => {
  const entries = Object.freeze(inNumbers(HEX));
  const report = check(Array(256).fill(null).with(0, 17), { entries });
  assert.deepEqual(
    [report.entries, codes(report.problems), report.problems[0].entry],
    [entries, ["extra-entry"], "17"],
  );
});

test("every function throws at once for a wrong type or for bad entries, and goes on working", () => {
  const text = dotted(SLIP);
  const wrongTypes = [
    ...[null, 7, {}, new Uint8Array(256), [true], [[1], 2]].map((puzzle) => ({ puzzle })),
    ...[null, 16, new Set(HEX)].map((entries) => ({ entries })),
    { reveal: "yes" },
  ];
  const badLists = [
    [],
    "1-9",
    HEX.slice(1),
    [...HEX, "G"],
    Array(16),
    ...["1", "", "123456", 0].map((bad) => HEX.with(0, bad)),
  ];
  const badEntries = [...badLists.map((entries) => ({ entries })), { entries: HEX, blank: "0" }];
  for (const call of TAKING_OPTIONS) {
    for (const options of wrongTypes) assert.throws(() => call(text, options), TypeError);
    for (const options of badEntries) assert.throws(() => call(text, options), RangeError, JSON.stringify(options));
    call(text, { puzzle: PUZZLE, entries: HEX });
    call(text, { puzzle: undefined, entries: undefined });
  }
});

test("an unknown option is named, with those that exist", () => {
  const message = /^TypeError: There is no option givens\. The options are format, blank, puzzle, entries, reveal/;
  for (const call of TAKING_OPTIONS) assert.throws(() => call(dotted(OTHER_SOLUTION), { givens: PUZZLE }), message);
  assert.throws(() => checkAll("", { paired: true }), /no option paired/);
  assert.throws(() => grade("", { paired: true, puzzle: PUZZLE }), /cannot be used together/);
});

test("entries may be named", () => {
  assert.deepEqual(check(dotted(SLIP), { entries: "0-F" }), check(dotted(SLIP), { entries: HEX }));
});

test("in a board of a player's moves, a given clashes and fills no cell", () => {
  const moves = SOLUTION.map((entry, cell) => (PUZZLE[cell] ? null : entry));
  assert.equal(check(moves, { puzzle: PUZZLE }).status, "incomplete");
  const { status, problems } = check(moves.with(0, PUZZLE[3]), { puzzle: PUZZLE });
  assert.deepEqual([status, problems[0].message], ["invalid", "Row 1 has 5 twice (columns 1 and 4)."]);
});
