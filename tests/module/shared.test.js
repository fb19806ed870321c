import assert from "node:assert/strict";
import { test } from "node:test";
import { check, checkAll, complete, findMistakes, validate } from "../../dist/package/esm/index.js";
import { validate as validateAlone } from "../../dist/package/esm/validate.js";
import { filledTo, positionOf, seeded, some, withSlips } from "../support/grids.js";
import { needsShared, sharedJson, sharedText, solvedPuzzles } from "../support/shared.js";

const codes = (list) => list.map(({ code }) => code);

test("every task case gets its verdict and its units", needsShared, () => {
  for (const { name, text, verdict, units } of sharedJson("cases/task.json")) {
    const report = check(text, { format: "task" });
    assert.deepEqual(
      [validate(text), validateAlone(text), report.status === "valid"],
      [verdict, verdict, verdict === "VALID"],
      name,
    );
    const lit = new Set(report.problems.flatMap(({ units }) => units.map(({ kind, number }) => `${kind} ${number}`)));
    if (units) assert.deepEqual([...lit].sort(), units, name);
  }
});

test("both forms of the example are valid", needsShared, () => {
  for (const file of ["example.txt", "example-line-breaks-lost.txt"])
    assert.equal(validate(sharedText(`cases/${file}`)), "VALID");
});

test("auto forgives only a missing list and text after the grid, each with a note", needsShared, () => {
  const forgiven = { "no list": "no-list", "text after the grid": "text-skipped" };
  for (const { name, text, verdict } of sharedJson("cases/task.json")) {
    const { status, notes } = check(text);
    assert.equal(status === "valid", verdict === "VALID" || name in forgiven, name);
    if (name in forgiven) assert.ok(codes(notes).includes(forgiven[name]), name);
  }
});

test("every paste gives its grids, or fails", needsShared, () => {
  const pastes = ["pastes", "misreadings"].flatMap((file) => sharedJson(`cases/${file}.json`));
  for (const { name, text, grids, code, mayRefuse } of pastes) {
    const reports = [...checkAll(text)];
    if (!grids) {
      assert.ok(
        reports.some(({ status }) => status === "invalid" || status === "unreadable"),
        name,
      );
      continue;
    }
    if (mayRefuse && reports.length === 1 && reports[0].status === "unreadable") continue;
    const read = reports.map(({ status, cells }, at) =>
      grids[at]?.cells ? { status, cells: cells.map(({ entry }) => entry ?? "") } : { status },
    );
    assert.deepEqual(read, grids, name);
    if (code) assert.ok(codes(reports[0].problems).includes(code), name);
  }
});

/** The note or problem that must name the cause, for each file that is marked ambiguous or holds no 16x16 grid. */
const CAUSES = {
  "sneha015--valid.txt": "case-ignored",
  "sneha015--invalid2.txt": "blank-assumed",
  "thomoncik--game.sudk": "wrong-cell-count",
  "colinjhong--25x25.csv": "wrong-size",
  "diiode--hardest-9x9.txt": "wrong-size",
  "jtortorelli--too-few-rows.txt": "too-few-rows",
  "fiskmoz--medium.txt": "case-ignored",
  "MichaelBeehler--9x9.txt": "wrong-size",
  "vecker1--sudoku9.json": "wrong-size",
  "taychatha--12x12.txt": "wrong-size",
};

test("every file of the corpus gives its cells and state, or names the cause", needsShared, async (t) => {
  for (const { file, grids, ambiguous } of sharedJson("corpus/expected.json")) {
    await t.test(file, () => {
      const reports = [...checkAll(sharedText(`corpus/files/${file}`))];
      if (ambiguous || grids.length === 0) {
        assert.ok(codes([...reports[0].problems, ...reports[0].notes]).includes(CAUSES[file]));
        if (grids.length === 0)
          assert.deepEqual(
            reports.map(({ status }) => status),
            ["unreadable"],
          );
        return;
      }
      assert.deepEqual(
        reports.map(({ status, cells }) => [status, cells.map(({ entry }) => entry ?? "").join()]),
        grids.map(({ state, cells }) => [state, cells.join()]),
      );
    });
  }
});

test("complete settles at least 95% of the corpus's unfinished puzzles", needsShared, (t) => {
  const puzzles = sharedJson("corpus/expected.json").flatMap(({ grids }) =>
    grids.filter(({ state }) => state === "incomplete"),
  );
  const outcomes = puzzles.map(({ cells }) => complete(cells).outcome);
  const settled = outcomes.filter((outcome) => outcome !== "unknown").length;
  t.diagnostic(`${settled} of ${puzzles.length} settled`);
  assert.ok(settled >= 0.95 * puzzles.length);
});

test("with a real puzzle, the mistakes are exactly the entries that differ from its solution", needsShared, (t) => {
  const [random, puzzles] = [seeded(12), solvedPuzzles()];
  const [TRIALS, MOST_WRONG] = [10_000, 40];
  const trialsEach = Math.ceil(TRIALS / puzzles.length);
  for (const { puzzle, solution } of puzzles) {
    const alphabet = [...new Set(solution)];
    for (let trial = 0; trial < trialsEach; trial++) {
      const count = 1 + random(MOST_WRONG);
      let cells = filledTo(random, puzzle, solution, 1 + random(256));
      // Every other trial has wrong entries anywhere, over givens too, whatever rules they break.
      if (trial % 2 === 0) cells = withSlips(random, cells, solution, count);
      else for (const cell of some(random, count, 256)) cells[cell] = alphabet[random(16)];

      const differing = cells.flatMap((entry, cell) =>
        entry === "" || entry === solution[cell] ? [] : [{ ...positionOf(cell), entry, right: solution[cell] }],
      );
      const expected = { outcome: differing.length > 0 ? "unique" : "none", cells: differing };
      assert.deepEqual(findMistakes(cells, { puzzle }), expected, JSON.stringify({ cells, puzzle }));
    }
  }
  t.diagnostic(`${trialsEach} trials on each of ${puzzles.length} puzzles`);
});

test("without the puzzle, one wrong entry in a grid at least half full is always found", needsShared, (t) => {
  const random = seeded(13);
  const outcomes = { unique: 0, several: 0 };
  for (const { puzzle, solution } of solvedPuzzles()) {
    // From half full upwards, as long as a wrong entry fits anywhere.
    for (let filled = 128; filled < 256; filled += 4) {
      const right = filledTo(random, puzzle, solution, filled - 1);
      const cells = withSlips(random, right, solution, 1);
      const slip = cells.findIndex((entry, cell) => entry !== right[cell]);
      if (slip < 0) continue;
      const { outcome, cells: blamed } = findMistakes(cells);
      assert.ok(outcome in outcomes && blamed.length === 1, `${outcome}: ${JSON.stringify(cells)}`);
      if (outcome === "unique") assert.deepEqual({ row: blamed[0].row, column: blamed[0].column }, positionOf(slip));
      outcomes[outcome]++;
    }
  }
  t.diagnostic(JSON.stringify(outcomes));
});
