import assert from "node:assert/strict";
import { test } from "node:test";
import { check, checkAll, complete, validate } from "../../dist/package/esm/index.js";
import { validate as validateAlone } from "../../dist/package/esm/validate.js";
import { needsShared, sharedJson, sharedText } from "../support/shared.js";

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
  for (const { name, text, grids, code } of sharedJson("cases/pastes.json")) {
    const reports = [...checkAll(text)];
    if (!grids) {
      assert.ok(
        reports.some(({ status }) => status !== "valid"),
        name,
      );
      continue;
    }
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
