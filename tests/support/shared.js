// Cases and real files that live beside the checkout. Tests that need them are skipped without them.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { complete } from "../../js/node/index.js";
import { root } from "../../scripts/shell.js";

export const sharedPath = (path) => join(root, "../shared", path);
export const needsShared = { skip: !existsSync(sharedPath("corpus/expected.json")) && "../shared is not here" };
export const sharedText = (path) => readFileSync(sharedPath(path), "utf8");
export const sharedJson = (path) => JSON.parse(sharedText(path));

/** The corpus's puzzles that have one solution. */
export function solvedPuzzles() {
  const grids = sharedJson("corpus/expected.json").flatMap(({ grids }) => grids);
  const puzzles = grids.filter(({ state }) => state === "incomplete").map(({ cells }) => cells);
  const solved = puzzles.flatMap((puzzle) => {
    const { outcome, cells: solution } = complete(puzzle);
    return outcome === "unique" ? [{ puzzle, solution }] : [];
  });
  assert.ok(solved.length > 0);
  return solved;
}
