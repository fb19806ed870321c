import assert from "node:assert/strict";
import { test } from "node:test";
import { candidates, complete, nextStep } from "../../dist/package/esm/index.js";
import { followHints, newPuzzle } from "../bench/puzzles.js";
import { commandAmong, lines } from "../support/command.js";
import { EXAMPLE, HEX, TYPO, filledTo, fitting, seeded, withSlips } from "../support/grids.js";
import { PUZZLE, SLIP, SOLUTION, dotted } from "../support/puzzle.js";
import * as checker from "../support/reasoning.js";
import { needsShared, solvedPuzzles } from "../support/shared.js";

const { ELIMINATIONS, FILLINGS, assertEasiest, assertProven, assertShown, candidatesOf, cellOf } = checker;
const EMPTY = SOLUTION.map(() => "");
/** Puzzles with so few givens need every technique. */
const FEW_GIVENS = 102;

/** Checks each hint on the way to each solution, and gives them all. */
function solveByHints(puzzles) {
  return puzzles.flatMap(({ puzzle, solution }) => {
    const [way, alphabet] = [[...followHints(puzzle)], [...new Set(solution)]];
    assert.equal(way.length, puzzle.filter((entry) => !entry).length);
    for (const { cells, step } of way) {
      const [marks, cell] = [candidatesOf(cells, alphabet), cellOf(step.cell)];
      assert.deepEqual([cells[cell], step.entry], ["", solution[cell]]);
      assertEasiest(cells, marks, step.reasons);
      if (step.outcome === "found") {
        assertProven(cells, marks, step);
        assertShown(cells, marks, step.reasons);
      } else {
        const fewest = Math.min(...marks.map(({ length }) => length || Infinity));
        assert.deepEqual([step.outcome, step.reasons, marks[cell].length], ["too-hard", [], fewest]);
      }
    }
    return way.map(({ step }) => step);
  });
}

test("hints lead through seeded puzzles, and use every technique", () => {
  const random = seeded(25);
  const steps = solveByHints(Array.from({ length: 12 }, () => newPuzzle(random, FEW_GIVENS)));
  const used = new Set(steps.flatMap(({ reasons }) => reasons.map(({ technique }) => technique)));
  assert.deepEqual([...used].sort(), [...FILLINGS, ...ELIMINATIONS].sort());
  assert.ok(steps.some(({ outcome }) => outcome === "too-hard"));
});

test("hints lead through every real puzzle, with a reason for 99% of the cells", needsShared, (t) => {
  const puzzles = solvedPuzzles();
  const steps = solveByHints(puzzles);
  const found = steps.filter(({ outcome }) => outcome === "found").length;
  const longest = Math.max(...steps.map(({ reasons }) => reasons.length));
  t.diagnostic(`${found} of ${steps.length} cells of ${puzzles.length} puzzles have reasons, ${longest} at most`);
  assert.ok(found >= 0.99 * steps.length);
});

test("the checker refuses a reason that is altered, and one that is not the easiest", () => {
  const [marks, step] = [candidatesOf(PUZZLE, HEX), nextStep(PUZZLE)];
  const entries = [HEX.find((entry) => entry !== step.entry)];
  assert.throws(() =>
    assertProven(PUZZLE, marks, { ...step, entry: entries[0], reasons: [{ ...step.reasons[0], entries }] }),
  );
  assert.throws(() => assertShown(PUZZLE, marks, [{ ...step.reasons[0], blockers: [] }]));
  assert.throws(() => assertEasiest(PUZZLE, marks, [{ technique: "naked-pair" }, ...step.reasons]));
});

test("no hint builds on a mistake", () => {
  const random = seeded(26);
  for (let filled = 150; filled < 200; filled++) {
    const right = filledTo(random, PUZZLE, SOLUTION, filled);
    const cells = withSlips(random, right, SOLUTION, 1);
    assert.notDeepEqual(cells, right);
    const { outcome, cell, entry, reasons } = nextStep(cells);
    assert.deepEqual([outcome, cell, entry, reasons], ["mistakes", null, null, []]);
  }
});

test("a grid with nothing to fill says why", () => {
  const outcomes = [EXAMPLE, TYPO, "Dear diary", EXAMPLE.replace("0 1", "0 1x"), EMPTY].map((input) => nextStep(input));
  assert.deepEqual(
    outcomes.map(({ outcome, cell, messages }) => [outcome, cell, messages.length]),
    ["finished", "mistakes", "not-applicable", "not-applicable", "too-hard"].map((outcome) => [outcome, null, 1]),
  );
});

test("with several solutions, only a cell that they all agree on is told", () => {
  const random = seeded(27);
  const outcomes = new Set();
  for (let trial = 0; trial < 20; trial++) {
    const loose = filledTo(random, EMPTY, SOLUTION, 110);
    for (const { cells, step } of followHints(loose)) {
      outcomes.add(step.outcome);
      const cell = cellOf(step.cell);
      for (const other of fitting(cells, cell).filter((entry) => entry !== step.entry)) {
        assert.equal(complete(cells.with(cell, other)).outcome, "none");
      }
    }
  }
  assert.deepEqual([...outcomes].sort(), ["found", "too-hard"]);
});

test("the puzzle's givens count, though the input leaves them out", () => {
  assert.deepEqual(nextStep(EMPTY, { puzzle: PUZZLE }).cell, nextStep(PUZZLE).cell);
  assert.deepEqual(candidates(EMPTY, { puzzle: PUZZLE }), candidatesOf(PUZZLE, HEX));
  assert.deepEqual(candidates("Dear diary"), []);
});

test("an entry that the grid has nowhere is not named as if it were sure", () => {
  const cells = SOLUTION.map((entry) => entry.replace("0", ""));
  assert.match(nextStep(cells).messages[2], /, or whichever entry the grid has nowhere yet\.$/);
  assert.match(nextStep(cells, { entries: "0-F" }).messages[2], / is 0\.$/);
});

test("the command tells two steps of a hint, and the third with --reveal", () => {
  const run = commandAmong({ "a.txt": dotted(PUZZLE), "slip.txt": dotted(SLIP) });
  const hintOf = (...args) => run(["--hint", ...args])[2].replace(/^(?!.*: hint: ).*\n/gm, "");
  const why =
    "a.txt: hint: Row 16 has only one place for 0: column 4. Each other empty cell has 0 in its column or box.";
  const steps = ["a.txt: hint: Look at row 16.", "a.txt: hint: Where can 0 go?"];
  assert.equal(hintOf("a.txt"), lines(...steps));
  assert.equal(hintOf("a.txt", "--format=task"), lines(...steps));
  assert.equal(hintOf("a.txt", "--reveal"), lines(...steps, "a.txt: hint: Row 16, column 4 is 0.", why));
  assert.match(hintOf("slip.txt"), /^slip.txt: hint: There is no hint, as the grid cannot be finished/);
  assert.equal(JSON.parse(run(["--hint", "--json", "a.txt"])[1]).hint.length, 2);
  assert.doesNotMatch(run(["a.txt"])[2], /hint/);
  assert.match(run(["--hint", "--csv", "a.txt"])[2], /--hint and --csv cannot be used together/);
});
