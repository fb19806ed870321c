import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check } from "../../dist/package/esm/index.js";
import { HEX_CELLS } from "../support/grids.js";

const read = (path) => readFileSync(path, "utf8");
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const formats = read("docs/formats.md");

test("the declared problem codes are those of the source, and every code is in the manual", () => {
  const declared = matches(/type ProblemCode =[^;]*/.exec(read("js/types.ts"))[0], /"([a-z-]+)"/g);
  const kebab = /(?<!feature = )"([a-z]+(?:-[a-z]+)+|repeat|layout|ellipsis)"/g;
  const worded = matches(read("src/report/problems.rs"), kebab);
  assert.deepEqual(new Set(declared), new Set([...worded, "text-too-large"]));
  for (const code of [...declared, ...matches(read("src/report/notes.rs"), kebab)])
    assert.ok(formats.includes(`| \`${code}\``), code);
});

test("each layout that the manual shows reads as it says", () => {
  const samples = matches(formats, /```row\n([^]*?)\n```/g);
  assert.ok(samples.length >= 10);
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
