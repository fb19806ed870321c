// The command on answers to a puzzle, and on unfinished grids.
import assert from "node:assert/strict";
import { test } from "node:test";
import { commandAmong, lines } from "../support/command.js";
import { EXAMPLE, HEX, TYPO, UNFINISHED } from "../support/grids.js";
import { NOT_TEXT, NOT_TEXT_MESSAGE } from "../support/not-text.js";
import { OTHER_SOLUTION, PUZZLE, SLIP, SLIP_IN_DOUBT, SOLUTION, dotted, inNumbers } from "../support/puzzle.js";

const grids = (...boards) => boards.map((board) => dotted(board)).join("\n");
const EMPTY = SOLUTION.map(() => "");

const run = commandAmong({
  "puzzle.txt": dotted(PUZZLE),
  "utf16.txt": Buffer.from(`\ufeff${dotted(PUZZLE)}`, "utf16le"),
  "right.txt": dotted(SOLUTION),
  "slip.txt": dotted(SLIP),
  "clash.txt": dotted(PUZZLE.with(0, "5")),
  "two.txt": grids(PUZZLE, PUZZLE),
  "zero-based.txt": dotted(SOLUTION.map((entry) => String(parseInt(entry, 16)))),
  "empty.txt": "",
  "scan.pdf": NOT_TEXT.PDF,
});
const withPuzzle = (args, input) => run(["--puzzle", "puzzle.txt", ...args], input);
const reports = ([, stdout]) => stdout.trimEnd().split("\n").map(JSON.parse);

test("an answer is valid only if it keeps the givens, in whatever layout and alphabet", () => {
  assert.deepEqual(withPuzzle([], dotted(inNumbers(SOLUTION), ",")), [0, "VALID\n", ""]);
  assert.deepEqual(run([], dotted(OTHER_SOLUTION)).slice(0, 2), [0, "VALID\n"]);
  const [status, stdout, stderr] = withPuzzle([], dotted(OTHER_SOLUTION));
  assert.deepEqual([status, stdout], [1, "INVALID\n"]);
  assert.match(stderr, /^<stdin>:1:29: Row 1, column 15 is 0, but the puzzle has 1 there\.\n/);
  assert.match(stderr, /help: 32 entries are wrong\. --reveal tells the right ones\./);
  assert.deepEqual([stderr.match(/which is wrong/g).length, stderr.match(/should be| and no /)], [32, null]);
  assert.equal(withPuzzle(["--reveal"], dotted(OTHER_SOLUTION))[2].match(/help: .* It should be [01]\./g).length, 32);
});

test("the answer to another puzzle gets one line of help, not one a cell", () => {
  assert.deepEqual(withPuzzle([], dotted(SOLUTION.toReversed()))[2].match(/help: .*/g), [
    "help: Most of the puzzle's entries differ. This may be the answer to another puzzle.",
  ]);
});

test("the puzzle is decoded like any file, and may come from standard input", () => {
  const expected = withPuzzle(["right.txt", "slip.txt"]);
  assert.deepEqual(expected.slice(0, 2), [1, "right.txt: VALID\nslip.txt: INCOMPLETE\n"]);
  assert.deepEqual(run(["--puzzle", "utf16.txt", "right.txt", "slip.txt"]), expected);
  assert.deepEqual(run(["--puzzle", "-", "right.txt", "slip.txt"], dotted(PUZZLE)), expected);
});

test("a puzzle that cannot be used gets one message, and nothing is judged", () => {
  for (const [file, message] of Object.entries({
    "missing.txt": "cannot be opened: there is no such file.",
    "empty.txt": "cannot be read. The text is empty.",
    "scan.pdf": `cannot be read. ${NOT_TEXT_MESSAGE}`,
    "two.txt": "must be one grid, but its text holds 2.",
    "clash.txt": "breaks a rule. Row 1 has 5 twice (columns 1 and 4).",
  })) {
    for (const flags of [[], ["--json"]]) {
      const output = run([...flags, "--puzzle", file, "right.txt", "slip.txt"]);
      assert.deepEqual(output, [2, "", `${file}: The puzzle ${message}\n`]);
    }
  }
});

test("doubts about the puzzle are told once, under its name", () => {
  assert.deepEqual(run(["--puzzle", "slip.txt"], dotted(PUZZLE)), [
    1,
    "INCOMPLETE\n",
    lines(
      "slip.txt: note: The puzzle has no solution, so no answer can be right. A printed cell may have been copied wrongly.",
      "<stdin>:1:1: The grid is unfinished, with 106 cells left to fill.",
      "<stdin>: help: It can no longer be finished.",
    ),
  ]);
  const [, , stderr] = run(["--puzzle", "zero-based.txt", "right.txt", "slip.txt"]);
  assert.deepEqual(stderr.match(/^.*In the puzzle/gm), ["zero-based.txt: note: In the puzzle"]);
});

test("an echo of the puzzle is passed over if its file has another grid", () => {
  const verdicts = (...boards) => withPuzzle([], grids(...boards)).slice(0, 2);
  assert.deepEqual(verdicts(PUZZLE, SOLUTION), [0, "VALID\n"]);
  assert.deepEqual(verdicts(inNumbers(PUZZLE), PUZZLE, SOLUTION, PUZZLE, SOLUTION), [0, "VALID\nVALID\n"]);
  assert.deepEqual(verdicts(SOLUTION, PUZZLE), [0, "VALID\n"]);
  assert.deepEqual(withPuzzle(["puzzle.txt"]), [
    1,
    "INCOMPLETE\n",
    lines(
      "puzzle.txt:1:1: The grid is unfinished, with 106 cells left to fill.",
      "puzzle.txt: help: It can be finished in exactly one way.",
      "puzzle.txt: note: The last grid has the puzzle's givens and nothing else.",
    ),
  ]);
  for (const nearEcho of [PUZZLE.with(0, "0"), PUZZLE.with(3, "")]) {
    assert.deepEqual(verdicts(nearEcho, SOLUTION), [1, "INCOMPLETE\nVALID\n"]);
  }
  assert.equal(withPuzzle(["puzzle.txt", "right.txt"])[1], "puzzle.txt: INCOMPLETE\nright.txt: VALID\n");
  assert.equal(reports(withPuzzle(["--json"], grids(PUZZLE, SOLUTION))).length, 1);
  assert.equal(run([], grids(EMPTY, PUZZLE, SOLUTION))[1], "INCOMPLETE\nINCOMPLETE\nVALID\n");
  assert.equal(run(["--puzzle", "right.txt"], grids(SOLUTION, SOLUTION))[1], "VALID\nVALID\n");
});

test("an unfinished grid is told whether it can be finished", () => {
  for (const [board, left, ways] of [
    [PUZZLE, 106, "exactly one way"],
    [EMPTY, 256, "more than one way"],
  ]) {
    assert.deepEqual(run([], dotted(board)), [
      1,
      "INCOMPLETE\n",
      lines(
        `<stdin>:1:1: The grid is unfinished, with ${left} cells left to fill.`,
        `<stdin>: help: It can be finished in ${ways}.`,
      ),
    ]);
  }
});

test("a wrong entry is named at its place, and put right only with --reveal", () => {
  const lead = [
    "slip.txt:1:1: The grid is unfinished, with 105 cells left to fill.",
    "slip.txt: help: It can no longer be finished. 1 entry is wrong.",
  ];
  for (const runner of [run, withPuzzle]) {
    assert.deepEqual(runner(["slip.txt"]), [
      1,
      "INCOMPLETE\n",
      lines(...lead, "slip.txt:1:3: help: Row 1, column 2 is 9, which is wrong."),
    ]);
    assert.equal(
      runner(["--reveal", "slip.txt"])[2],
      lines(...lead, "slip.txt:1:3: help: Row 1, column 2 is 9. It should be 2."),
    );
  }
  assert.match(run([], grids(SOLUTION, SLIP))[2], /^<stdin>:18:3: help: Row 1, column 2 is 9/m);
});

test("where several sets are equally small it says so, and the puzzle settles it", () => {
  assert.equal(
    run(["--reveal"], dotted(SLIP_IN_DOUBT))[2],
    lines(
      "<stdin>:1:1: The grid is unfinished, with 105 cells left to fill.",
      "<stdin>: help: It can no longer be finished. At least 1 entry is wrong, but there is more than one possibility. This is one.",
      "<stdin>:5:3: help: Row 5, column 2 is 9, which may be wrong.",
      "<stdin>: help: The puzzle would settle which entries are wrong. Give it with --puzzle FILE.",
    ),
  );
  assert.match(withPuzzle([], dotted(SLIP_IN_DOUBT))[2], /:5:3: help: Row 5, column 2 is 9, which is wrong\.\n$/);
});

test("an invalid grid with empty cells is unfinished too", () => {
  assert.deepEqual(withPuzzle([], dotted(SLIP.with(0, "E"))), [
    1,
    "INVALID\n",
    lines(
      "<stdin>:1:1: Row 1 has E twice (columns 1 and 9).",
      "<stdin>:1:1: Column 1 has E twice (rows 1 and 11).",
      "<stdin>:1:5: The grid is unfinished, with 104 cells left to fill.",
      "<stdin>: help: It can no longer be finished. 2 entries are wrong.",
      "<stdin>:1:1: help: Row 1, column 1 is E, which is wrong.",
      "<stdin>:1:3: help: Row 1, column 2 is 9, which is wrong.",
    ),
  ]);
});

test("no right value of an unfinished grid is told without --reveal", () => {
  const onlyAGivenEmpty = dotted(SOLUTION.with(3, "").with(1, "9"));
  const inTaskFormat = `${HEX.join(" ")}\n${dotted(SLIP)}`;
  for (const [args, input] of [
    [[], dotted(SLIP)],
    [["--puzzle", "puzzle.txt"], onlyAGivenEmpty],
    [["--format", "task"], inTaskFormat],
  ]) {
    assert.doesNotMatch(run([...args, "--verbose"], input)[2], /should be/);
    assert.match(run([...args, "--reveal"], input)[2], /column 2 is 9\. It should be 2\./);
    const [{ repair, completion, mistakes }] = reports(run([...args, "--json"], input));
    assert.deepEqual(
      { repair, completion, mistakes },
      {
        repair: { outcome: "not-applicable", changes: [], text: null },
        completion: "none",
        mistakes: { outcome: "unique", cells: [{ row: 1, column: 2, entry: "9", right: null }] },
      },
    );
    assert.equal(reports(run([...args, "--json", "--reveal"], input))[0].mistakes.cells[0].right, "2");
  }
});

test("--json has the searches of a grid that is not valid, and a repair is of that grid's part of the text", () => {
  const text = `${EXAMPLE}\n${TYPO}\n${UNFINISHED}`;
  const [valid, typo, unfinished] = reports(run(["--json"], text));
  assert.ok(["repair", "completion", "mistakes"].every((field) => !(field in valid)));
  assert.deepEqual(
    [typo.repair.changes, typo.completion, typo.mistakes.cells],
    [[{ row: 5, column: 9, from: "7", to: "C" }], "none", [{ row: 5, column: 9, entry: "7", right: "C" }]],
  );
  assert.equal(
    text.slice(0, typo.span.start) + typo.repair.text + text.slice(typo.span.end),
    `${EXAMPLE}\n${EXAMPLE}\n${UNFINISHED}`,
  );
  assert.deepEqual([unfinished.completion, unfinished.mistakes], ["unique", { outcome: "none", cells: [] }]);
  for (const { repair, completion, mistakes } of reports(run(["--json", "empty.txt", "scan.pdf"]))) {
    assert.deepEqual([repair.outcome, completion, mistakes.outcome], ["not-applicable", "unknown", "not-applicable"]);
  }
});

test("only the first 20 grids of each file that are not valid are searched", () => {
  const text = grids(SOLUTION, ...Array(22).fill(SLIP));
  assert.deepEqual(
    reports(run(["--json", "-", "slip.txt"], text)).map((report) => "mistakes" in report),
    [false, ...Array(20).fill(true), false, false, true],
  );
  const [, , stderr] = run([], text);
  assert.equal(stderr.match(/which is wrong/g).length, 20);
  assert.equal(stderr.match(/:1: The grid is unfinished/g).length, 22);
  assert.equal(stderr.match(/note: Only the first 20 grids that are not valid get help\./g).length, 1);
});

test("--entries takes an alphabet as people write it", () => {
  const entriesOf = (list) => reports(run(["--json", "--entries", list], dotted(EMPTY)))[0].entries.join(" ");
  const hex = HEX.join(" ");
  for (const [list, expected] of [
    ...[hex, HEX.join(), ` ${HEX.join(", ")},`, HEX.join(""), "0-F"].map((list) => [list, hex]),
    ["1-G", "1 2 3 4 5 6 7 8 9 A B C D E F G"],
    ["A-P", "A B C D E F G H I J K L M N O P"],
    ["a-p", "a b c d e f g h i j k l m n o p"],
    ["1-16", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"],
    ["0-15", "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"],
    ["👩‍🔧123456789ABCDEF", "👩‍🔧 1 2 3 4 5 6 7 8 9 A B C D E F"],
  ]) {
    assert.equal(entriesOf(list), expected);
  }
  const [status, stdout, stderr] = run(["--entries", "1-16"], dotted(EMPTY.with(0, "17")));
  assert.deepEqual([status, stdout], [1, "INVALID\n"]);
  assert.match(stderr, /^<stdin>:1:1: Row 1, column 1 is 17, which is not one of the grid's 16 entries\./);
});

test("a bad value for --entries or --puzzle is bad usage", () => {
  const bothOnInput = "With --puzzle -, standard input holds the puzzle, so the grids must come from files.";
  const notEntries = "--entries: There must be 16 entries, or a range such as 0-F, 1-16 or A-P, not";
  for (const [args, message] of [
    [["--entries", "1-9"], `${notEntries} "1-9".`],
    [["--entries="], `${notEntries} "".`],
    [["--entries", "0123456789ABCDEE"], "--entries: Entry 16 of the 16 is the same as an earlier one."],
    [["--entries", "0-F", "--blank", "0"], "--entries: Entry 1 of the 16 is the blank mark too."],
    [["--puzzle="], "--puzzle needs the name of a file."],
    [["--puzzle", "-"], bothOnInput],
    [["--puzzle", "-", "right.txt", "-"], bothOnInput],
  ]) {
    assert.deepEqual(run(args), [2, "", lines(`hexadoku: ${message}`, "Try hexadoku --help.")]);
  }
});

test("only doubtful notes and the task judge's are printed, unless --verbose asks for all", () => {
  const notes = (...args) => run(args)[2].match(/(?<=note: ).{20}/g);
  assert.deepEqual(notes("puzzle.txt"), null);
  assert.deepEqual(notes("zero-based.txt"), ["0 was read as an ent", "The grid is valid, b"]);
  assert.ok(notes("--verbose", "puzzle.txt").includes('"." was read as an e'));
});

test("gaps that are not read as blanks get no right values either", () => {
  assert.doesNotMatch(withPuzzle(["--blank", "?"], dotted(PUZZLE))[2], /should be/);
  assert.doesNotMatch(withPuzzle([], dotted(PUZZLE).replaceAll(".", "0"))[2], /should be/);
  assert.match(withPuzzle(["--blank", "?", "--reveal"], dotted(PUZZLE))[2], /is "\."\. It should be/);
});

test("sixty cells of pencil marks get no answers, in any form of output", () => {
  const text = dotted(SOLUTION.map((entry, cell) => (cell < 120 && cell % 2 === 0 ? `${entry}/7` : entry)));
  for (const flags of [[], ["--csv"], ["--json"]]) {
    const [status, ...output] = withPuzzle(flags, text);
    assert.equal(status, 1);
    assert.doesNotMatch(output.join(), /should be| (and|has) no |"(to|right)":"/);
  }
  assert.equal(withPuzzle(["--reveal"], text)[2].match(/should be/g).length, 60);
});
