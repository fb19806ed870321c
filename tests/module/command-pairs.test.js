// The command with --paired, on data sets and solvers' logs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { commandAmong, lines } from "../support/command.js";
import { HEX, seeded, some, taskText, validCells } from "../support/grids.js";
import { OTHER_SOLUTION, PUZZLE, SLIP_IN_DOUBT, SOLUTION, dotted } from "../support/puzzle.js";

const NO_ANSWER = "This puzzle has no answer after it.";
const run = commandAmong({ "puzzle.txt": dotted(PUZZLE), "solution.txt": dotted(SOLUTION) });
const grids = (...boards) => boards.map((board) => dotted(board)).join("\n");
const reports = (text) => run(["--paired", "--json"], text)[1].trimEnd().split("\n").map(JSON.parse);
/** Each row's grid and verdict. */
const verdicts = (text, ...args) => run(["--paired", "--csv", ...args], text)[1].match(/(?<=^<stdin>,)\d+,\w+/gm);

function pairOf(seed, alphabet = HEX) {
  const random = seeded(seed);
  const [solution, givens] = [validCells(random, alphabet), some(random, 120, 256)];
  return [solution.map((entry, cell) => (givens.includes(cell) ? entry : "")), solution];
}

const logOf = (...pairs) =>
  pairs
    .map(([puzzle, answer], index) => {
      const result = answer ? `Solution:\n${dotted(answer)}` : "No solution found.\n";
      return `Puzzle ${index + 1}:\n${dotted(puzzle)}\n${result}Took 0.25 s\n\n`;
    })
    .join("");

for (const [name, alphabet, blank, lineBreak] of [
  ["0-F with dots", HEX, ".", "\n"],
  ["1-G with zeros and CRLF", [..."123456789ABCDEFG"], "0", "\r\n"],
]) {
  test(`a puzzle,solution data set in ${name}`, () => {
    const pairs = [1, 2, 3, 4].map((seed) => pairOf(seed, alphabet));
    const [puzzle, solution] = pairs[1];
    const slip = puzzle.indexOf("");
    pairs[1][1] = solution.with(slip, solution[slip + 1]);
    pairs[2][1] = pairs[0][1];
    const records = pairs.map((pair) => pair.map((cells) => cells.map((entry) => entry || blank).join("")).join());
    const text = ["puzzle,solution", ...records, ""].join(lineBreak);

    assert.deepEqual(verdicts(text), ["2,VALID", "4,INVALID", "6,INVALID", "8,VALID"]);
    const [status, stdout, stderr] = run(["--paired"], text);
    assert.deepEqual([status, stdout], [1, lines("VALID", "INVALID", "INVALID", "VALID")]);
    const column = records[1].indexOf(",") + 2 + slip;
    assert.match(stderr, new RegExp(`^<stdin>:3:${column}: help: .* It should be ${solution[slip]}\\.$`, "m"));
    assertSpansHold(text);
  });
}

function assertSpansHold(text) {
  const textLines = text.split("\n");
  for (const { entry, span } of reports(text).flatMap(({ cells }) => cells)) {
    assert.deepEqual([text.slice(span.start, span.end), textLines[span.line - 1][span.column - 1]], [entry, entry]);
  }
}

test("a solver's log, with lines and columns of the whole file", () => {
  for (const lineBreak of ["\n", "\r\n"]) {
    const log = logOf(pairOf(3), [PUZZLE, OTHER_SOLUTION], pairOf(4)).replaceAll("\n", lineBreak);
    assert.deepEqual(verdicts(log), ["2,VALID", "4,INVALID", "6,VALID"]);
    assert.match(run(["--paired"], log)[2], /^<stdin>:57:29: Row 1, column 15 is 0, but the puzzle has 1 there\.$/m);
    assertSpansHold(log);
  }
});

test("help and searches use the answer's own puzzle", () => {
  const log = logOf(pairOf(3), [PUZZLE, SLIP_IN_DOUBT]);
  const stderr = run(["--paired", "--reveal"], log)[2];
  assert.match(stderr, /^<stdin>:61:3: help: Row 5, column 2 .*\bE\.$/m);
  assert.doesNotMatch(stderr, /--puzzle/);
  const { mistakes } = reports(log)[1];
  assert.equal(mistakes.outcome, "unique");
  assert.deepEqual(
    mistakes.cells.map(({ row, column, right }) => [row, column, right]),
    [[5, 2, null]],
  );
});

test("a puzzle with no answer is invalid and gets no help, even if the next file has one", () => {
  const expected = [1, "puzzle.txt: INVALID\nsolution.txt: INVALID\n"];
  const reasons = lines(`puzzle.txt:1:1: ${NO_ANSWER}`, `solution.txt:1:1: ${NO_ANSWER}`);
  assert.deepEqual(run(["--paired", "puzzle.txt", "solution.txt"]), [...expected, reasons]);
  const [{ status, problems, completion }] = reports(dotted(PUZZLE));
  assert.deepEqual([status, problems.map(({ code }) => code), completion], ["invalid", ["no-answer"], undefined]);
});

test("a puzzle that the solver gave up on does not shift the pairs after it", () => {
  const log = logOf([PUZZLE], pairOf(3), [pairOf(4)[0]], [pairOf(5)[0]], pairOf(6));
  assert.deepEqual(verdicts(log), ["1,INVALID", "3,VALID", "4,INVALID", "5,INVALID", "7,VALID"]);
  assert.ok(run(["--paired"], log)[2].startsWith(`<stdin>:2:1: ${NO_ANSWER}\n`));
});

test("an unfinished answer is still an answer, whatever it does with the givens", () => {
  const ownEntries = SOLUTION.map((entry, cell) => (PUZZLE[cell] ? "" : entry));
  for (const [answer, verdict] of [
    [PUZZLE, "2,INCOMPLETE"],
    [OTHER_SOLUTION.with(0, ""), "2,INVALID"],
    [ownEntries.with(3, "0"), "2,INVALID"],
  ]) {
    assert.deepEqual(verdicts(grids(PUZZLE, answer)), [verdict]);
  }
});

test("a puzzle that breaks a rule is pointed at, and the next pair is judged", () => {
  const log = logOf(pairOf(3), [PUZZLE.with(0, "5"), SOLUTION], pairOf(4));
  const [status, stdout, stderr] = run(["--paired"], log);
  assert.deepEqual([status, stdout], [2, lines("VALID", "INVALID", "VALID")]);
  assert.match(stderr, /^<stdin>:39:1: The puzzle breaks a rule\./m);
});

test("a doubt about a pair's puzzle is noted", () => {
  const zeroBased = SOLUTION.map((entry) => String(parseInt(entry, 16)));
  const { message } = reports(grids(zeroBased, zeroBased))[0].notes.find(({ code }) => code === "puzzle-assumed");
  assert.ok(run(["--paired", "--csv"], grids(zeroBased, zeroBased))[2].includes(`<stdin>: note: ${message}\n`));
});

test("an empty file keeps its own reason", () => {
  assert.deepEqual(run(["--paired"], ""), [2, "INVALID\n", "<stdin>:1:1: The text is empty.\n"]);
});

test("--format task applies to the answers only", () => {
  const text = [dotted(PUZZLE), taskText(SOLUTION), dotted(PUZZLE), dotted(SOLUTION)].join("\n");
  assert.deepEqual(verdicts(text, "--format", "task"), ["2,VALID", "4,INVALID"]);
});

test("a line of a data set that is cut short or lacks its answer does not take the next line's puzzle", () => {
  const [puzzle, solution] = [PUZZLE, SOLUTION].map((cells) => cells.map((entry) => entry || ".").join(""));
  const whole = `${puzzle},${solution}`;
  for (const broken of [`${puzzle},`, `${puzzle.slice(0, 200)},`, `${puzzle.slice(0, 40)},${solution.slice(0, 40)}`]) {
    const rows = verdicts(lines(whole, broken, whole, whole)).map((row) => row.split(",")[1]);
    assert.deepEqual(rows, ["VALID", "INVALID", "VALID", "VALID"], broken);
  }
});

test("a puzzle that is printed again above its answer is passed over", () => {
  assert.deepEqual(verdicts(grids(PUZZLE, PUZZLE, SOLUTION, ...pairOf(3))), ["3,VALID", "5,VALID"]);
});

test("a piece of a grid in a log does not take the next puzzle for its answer", () => {
  const piece = dotted(PUZZLE).split("\n").slice(0, 7).join("\n");
  assert.deepEqual(verdicts(`${piece}\nKilled\n\n${logOf(pairOf(3))}`), ["1,INVALID", "3,VALID"]);
});

test("with --format task too, a puzzle with no answer does not shift the pairs", () => {
  const text = [dotted(pairOf(3)[0]), dotted(PUZZLE), taskText(SOLUTION)].join("\n");
  assert.deepEqual(verdicts(text, "--format", "task"), ["1,INVALID", "3,VALID"]);
});

test("a record with no grid fails the run, and is named at its line", () => {
  const whole = [PUZZLE, SOLUTION].map((cells) => cells.map((entry) => entry || ".").join("")).join();
  assert.deepEqual(run(["--paired"], lines("puzzle,solution", whole, "ERROR: timeout", whole)), [
    2,
    lines("VALID", "INVALID", "VALID"),
    '<stdin>:3:1: "ERROR: timeout" stands in place of a puzzle and its answer.\n',
  ]);
});
