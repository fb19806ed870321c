import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SIZE_LIMIT, decodeFile } from "../../dist/package/esm/file.js";
import * as library from "../../dist/package/esm/index.js";
import * as slim from "../../dist/package/esm/slim.js";
import { validate as validateAlone } from "../../dist/package/esm/validate.js";
import { plain } from "../bench/baselines.js";
import { rowsText, seeded, spoilt, taskText, validCells, wordAlphabet } from "../bench/grids.js";
import { bundled, gzippedSize } from "../bench/size.js";
import { EXAMPLE, HEX, HEX_CELLS, TYPO, UNFINISHED } from "../support/grids.js";

const { check, checkAll, complete, findMistakes, repair, setCell, toTaskFormat, validate } = library;
const slice = (text, { start, end }) => text.slice(start, end);

test("the entry exports its functions and nothing else", () => {
  assert.deepEqual(Object.keys(library), [
    "advise",
    "candidates",
    "check",
    "checkAll",
    "complete",
    "findMistakes",
    "grade",
    "nextStep",
    "quoteEntry",
    "repair",
    "reviewPaper",
    "setCell",
    "toTaskFormat",
    "usualAlphabets",
    "validate",
  ]);
});

test("a report has its whole shape", () => {
  const { cells, problems, ...rest } = check(TYPO);
  assert.deepEqual(cells[15], { entry: "EF29", given: null, span: { start: 73, end: 77, line: 2, column: 32 } });
  assert.deepEqual(problems[0], {
    code: "repeat",
    message: "Row 5 has 7 twice (columns 4 and 9) and no C.",
    cells: [
      { row: 5, column: 4 },
      { row: 5, column: 9 },
    ],
    units: [{ kind: "row", number: 5 }],
    entry: "7",
    missing: ["C"],
    span: { start: 202, end: 203, line: 6, column: 17 },
  });
  assert.deepEqual(
    problems.map(({ units }) => units[0].kind),
    ["row", "column", "box"],
  );
  assert.deepEqual(rest, {
    status: "invalid",
    truncated: false,
    notes: [],
    entries: [..."023456789ABCDF", "12", "EF29"],
    gridCount: 1,
    span: { start: 0, end: TYPO.length, line: 1, column: 1 },
  });
});

test("the SIMD verdict equals check's and a plain validator's, whichever character is changed", () => {
  const random = seeded(2);
  const verdicts = new Set();
  for (let grid = 0; grid < 200; grid++) {
    const clean = taskText(
      spoilt(random, validCells(random, grid % 2 ? wordAlphabet(random) : undefined), Number(grid % 5 === 0)),
    );
    assert.equal(validate(clean), plain(clean));
    for (let trial = 0; trial < 100; trial++) {
      const at = [random(clean.length), random(40), clean.length - 1 - random(80)][trial % 3];
      const inserted = [String.fromCharCode(random(256)), clean[random(clean.length)], "", " ", "\n"][random(5)];
      const text = clean.slice(0, at) + inserted + clean.slice(at + random(2));
      const expected = check(text, { format: "task" }).status === "valid" ? "VALID" : "INVALID";
      assert.deepEqual([validate(text), validateAlone(text)], [expected, expected], text);
      verdicts.add(expected);
    }
  }
  assert.equal(verdicts.size, 2);
});

test("spans slice to their entry after an emoji or half of one, and an edit keeps all but the halves", () => {
  for (const title of ["😀 Puzzle", "\ud83d Puzzle \udc00", "\ufeffé"]) {
    const text = `${title}\r\n${rowsText(HEX_CELLS.map((entry) => (entry === "A" ? "👩‍🔧" : entry)))}`;
    const { status, cells } = check(text);
    assert.equal(status, "valid");
    assert.deepEqual(
      cells.map(({ span }) => slice(text, span).replace("👩‍🔧", "A")),
      HEX_CELLS,
    );
    assert.equal(repair(setCell(text, { row: 16, column: 16 }, cells[254].entry)).text, text.toWellFormed());
  }
  const { cells, problems } = check(EXAMPLE.replace("8 F 6", "\ud83d F \udc00"));
  assert.deepEqual([cells[0].entry, cells[2].entry, problems[0].code], ["\ud83d", "\udc00", "unusable-character"]);
});

test("boards are flat or nested, of strings, numbers and nulls", () => {
  const numbers = HEX_CELLS.map((entry) => parseInt(entry, 16));
  const nested = Array.from({ length: 16 }, (_, row) => numbers.slice(row * 16, row * 16 + 16));
  for (const board of [numbers, nested]) {
    const { status, cells, notes, span } = check(board);
    assert.deepEqual(
      [status, cells[17], notes, span],
      ["valid", { entry: String(numbers[17]), given: null, span: null }, [], null],
    );
    assert.equal(check(board, { blank: "0" }).status, "incomplete");
    assert.equal(validate(toTaskFormat(board)), "VALID");
  }
  assert.deepEqual(complete(numbers.with(0, null).with(1, "")), {
    outcome: "unique",
    cells: numbers.map(String),
    reason: null,
  });
  const changes = [{ row: 1, column: 1, from: "99", to: String(numbers[0]) }];
  assert.deepEqual(repair(numbers.with(0, 99)), { outcome: "unique", changes, text: null });
  assert.equal(check(numbers.with(0, "1\x1f2")).problems[0].code, "unusable-character");
  assert.deepEqual(
    [[], [[]], numbers.slice(1), nested.slice(1)].map((board) => check(board).status),
    Array(4).fill("unreadable"),
  );
});

test("a board with an empty row spliced in keeps its cells in place", () => {
  const rows = Array.from({ length: 16 }, (_, row) => HEX_CELLS.slice(row * 16, row * 16 + 16));
  const { problems, cells } = check(rows.toSpliced(3, 0, []));
  assert.deepEqual([problems[0].code, cells.map(({ entry }) => entry)], ["too-many-rows", HEX_CELLS]);
  assert.equal(check(Array(2 ** 21).fill(1)).problems[0].code, "wrong-cell-count");
  assert.equal(check(Array(256).fill("1".repeat(2 ** 18))).problems[0].code, "text-too-large");
});

test("checkAll is lazy, can be restarted, and survives other calls in between", () => {
  const text = `é\n${EXAMPLE}\n${TYPO}\n${UNFINISHED}`;
  const all = checkAll(text);
  const statuses = [];
  for (const report of all) {
    statuses.push(report.status);
    assert.equal(validate(EXAMPLE), "VALID");
    assert.equal(report.gridCount, 3);
    assert.equal(check(slice(text, report.span)).status, report.status);
    assert.equal(slice(text, report.cells[15].span), "EF29");
  }
  assert.deepEqual(statuses, ["valid", "invalid", "incomplete"]);
  assert.deepEqual([...all][1].problems[0].span.line, 25);
  assert.equal(check(text).problems[0].code, "several-grids");
  assert.deepEqual([...checkAll(text, { format: "task" })].length, 1);
});

test("a wrong type is a TypeError, and the module goes on working", () => {
  const at = { row: 1, column: 1 };
  const calls = [
    ...[validate, validateAlone, check, checkAll, repair, complete, findMistakes, toTaskFormat].flatMap((call) =>
      [undefined, null, 7, {}, new Uint8Array(256)].map((input) => () => call(input)),
    ),
    ...[null, "task", { format: "csv" }, { blank: 0 }].map((options) => () => check(EXAMPLE, options)),
    ...[[undefined], [true], [NaN], [[1], 2], [1, [2]], Array(256)].map((board) => () => check(board)),
    () => setCell([], at, "1"),
    () => setCell(EXAMPLE, null, "1"),
    () => setCell(EXAMPLE, at, 1),
  ];
  for (const call of calls) {
    assert.throws(call, TypeError, String(call));
    assert.equal(check(EXAMPLE).status, "valid");
  }
  for (const row of [0, 17, -1, 1.5, NaN, 2 ** 32 + 1])
    assert.throws(() => setCell(EXAMPLE, { row, column: 1 }, "1"), RangeError);
  assert.throws(() => toTaskFormat("Dear diary"), { name: "RangeError", message: /No grid was found/ });
});

test("an error names the argument that is wrong", () => {
  for (const [call, message] of [
    [() => check(7), "input must be a string or an array, not number."],
    [() => check("", null), "options must be an object, not null."],
    [() => check("", { blank: null }), "options.blank must be a string, not null."],
    [() => check("", { format: null }), 'options.format must be "auto" or "task".'],
    [() => setCell("", { row: 1 }, "1"), "at.column must be a number, not undefined."],
    [() => setCell("", { row: 1, column: 1 }), "entry must be a string or null, not undefined."],
  ]) {
    assert.throws(call, { name: "TypeError", message });
  }
});

test("what an argument throws as it is read reaches the caller, and the module goes on working", () => {
  const get = () => assert.fail("Thrown by a getter");
  const throwing = (object, key) => Object.defineProperty(object, key, { get });
  const { proxy, revoke } = Proxy.revocable([], {});
  revoke();
  for (let call = 0; call < 2000; call++) {
    assert.throws(() => check(EXAMPLE, throwing({}, "format")), /Thrown by a getter/);
    assert.throws(() => check(throwing([1, 2], 1)), /Thrown by a getter/);
    for (const board of [proxy, [proxy]]) assert.throws(() => check(board), /revoked/);
  }
  assert.equal(check(EXAMPLE).status, "valid");
});

test("checkAll takes its options as check does, and as they were at the call", () => {
  const text = rowsText(HEX_CELLS);
  const options = Object.create({ format: "task", entries: [...HEX] });
  const [all, expected] = [checkAll(text, options), check(text, options)];
  options.entries.pop();
  assert.deepEqual([expected.status, [...all]], ["invalid", [expected]]);
});

test("a file past the limit gets the report of a text past the limit", () => {
  assert.deepEqual(decodeFile(new Uint8Array(SIZE_LIMIT + 1)), check(" ".repeat(SIZE_LIMIT + 1)));
  assert.equal(check(" ".repeat(SIZE_LIMIT)).problems[0].code, "empty-text");
});

test("validate by itself is at most 20 KB gzipped", () => {
  assert.ok(gzippedSize(bundled("hexadoku-validator/validate")) <= 20_000);
});

test("slim needs its wasm, then keeps its memory steady, and refuses a huge text without copying it", async (t) => {
  assert.throws(() => slim.validate(EXAMPLE), /call init\(\) or initSync\(\)/);
  await assert.rejects(slim.init(new Response("", { status: 404 })), /HTTP status 404/);
  const { Instance } = WebAssembly;
  let memory;
  t.mock.method(WebAssembly, "Instance", function (...args) {
    const instance = new Instance(...args);
    memory = instance.exports.memory;
    return instance;
  });
  await slim.init(Promise.resolve(new Response(readFileSync("dist/package/hexadoku.wasm"))));

  const csv = rowsText(HEX_CELLS, ",");
  const rare = [
    () => slim.repair(TYPO),
    () => slim.complete(UNFINISHED),
    () => slim.setCell(csv, { row: 1, column: 1 }, "é", { blank: "-" }),
    () => slim.check(HEX_CELLS),
    () => slim.checkAll(csv)[Symbol.iterator]().next(),
    () => Array.from(slim.checkAll(EXAMPLE + TYPO)),
    () => slim.check(TYPO, { puzzle: UNFINISHED }),
    () => slim.findMistakes(csv, { puzzle: HEX_CELLS.with(0, null), entries: HEX }),
    () => Array.from(slim.checkAll(EXAMPLE + TYPO, { puzzle: UNFINISHED })),
    () => slim.checkAll(csv, { puzzle: "Dear diary" })[Symbol.iterator]().next(),
    () => assert.throws(() => slim.check(csv, { puzzle: csv, entries: HEX.slice(1) }), RangeError),
  ];
  const texts = [EXAMPLE, TYPO, EXAMPLE.replaceAll("\n", "\r\n"), "é"];
  const callMany = (count) => {
    for (let call = 0; call < count; call++) {
      if (call % 200 < rare.length) rare[call % 200]();
      else (call % 11 === 0 ? slim.check : slim.validate)(texts[call % texts.length]);
    }
  };
  callMany(1000);
  const size = memory.buffer.byteLength;
  callMany(999_000);
  assert.equal(memory.buffer.byteLength, size);

  const huge = EXAMPLE + " ".repeat(2 ** 25);
  assert.deepEqual(
    [slim.validate(huge), slim.check(huge).problems[0].code, [...slim.checkAll(huge)].length],
    ["INVALID", "text-too-large", 1],
  );
  assert.equal(slim.check(EXAMPLE, { puzzle: huge }).problems[0].code, "bad-puzzle");
  assert.equal(memory.buffer.byteLength, size);
  assert.equal(slim.validate(EXAMPLE + "\u00a0".repeat(2 ** 20)), "VALID");
  assert.equal(slim.check(TYPO).problems.length, 3);
});
