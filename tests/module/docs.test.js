import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check } from "../../dist/package/esm/index.js";
import { HEX_CELLS } from "../support/grids.js";
import { examplesOf } from "../support/manual.js";

const read = (path) => readFileSync(path, "utf8");
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const formats = read("docs/formats.md");

test("the manual has every code of the generated types, and no other", () => {
  const types = read("dist/package/esm/index.d.ts");
  const declared = matches(matches(types, /type (?:Problem|Note)Code =([^;]*)/g).join(), /"([a-z-]+)"/g);
  assert.deepEqual(matches(formats.split("## Problem codes")[1], /^\| `([a-z-]+)`/gm), declared);
});

test("each layout that the manual shows reads as it says", () => {
  const samples = examplesOf("docs/formats.md", "rows")[0].trimEnd().split("\n");
  // A sample is the row 0 to F with a gap for the 2, and serves as the pattern for all 16 rows.
  for (const sample of samples) {
    const rows = Array.from({ length: 16 }, (_, row) =>
      sample.replace(/[0-9A-F]/g, (digit) => HEX_CELLS[row * 16 + parseInt(digit, 16)]),
    );
    const entries = check(rows.join("\n")).cells.map(({ entry }) => entry);
    assert.deepEqual(
      entries,
      HEX_CELLS.map((entry, cell) => (cell % 16 === 2 ? null : entry)),
      sample,
    );
  }
});
