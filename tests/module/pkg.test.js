// The module as wasm-pack gives it, with none of the package's JavaScript.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as library from "../../dist/package/esm/index.js";
import { wasmFiles } from "../../scripts/wasm.js";
import { EXAMPLE, HEX, HEX_CELLS, TYPO, UNFINISHED } from "../support/grids.js";

const { glue, types, wasm } = wasmFiles("hexadoku");
const pkg = await import(pathToFileURL(glue));
pkg.initSync({ module: readFileSync(wasm) });

test("the package has that very module, and its types declare the same functions", () => {
  assert.ok(readFileSync("dist/package/hexadoku.wasm").equals(readFileSync(wasm)));
  const declared = Array.from(readFileSync(types, "utf8").matchAll(/^export function (\w+)/gm), (match) => match[1]);
  assert.deepEqual(declared.sort(), [...Object.keys(library), "initSync"].sort());
});

test("every function gives what the package's does", () => {
  const huge = " ".repeat(2 ** 25 + 1);
  const calls = [
    ...[EXAMPLE, TYPO, huge].map((text) => ["validate", text]),
    ...[`😀\n${TYPO}`, HEX_CELLS, "Dear diary", huge].map((input) => ["check", input]),
    ["check", TYPO, { puzzle: UNFINISHED }],
    ["advise", UNFINISHED, { reveal: true }],
    ["quoteEntry", "А"],
    ["usualAlphabets"],
    ["repair", TYPO],
    ["complete", UNFINISHED],
    ["findMistakes", TYPO, { puzzle: UNFINISHED }],
    ["setCell", EXAMPLE, { row: 1, column: 2 }, null],
    ["toTaskFormat", HEX_CELLS, { entries: HEX }],
  ];
  for (const [name, ...args] of calls) assert.deepEqual(pkg[name](...args), library[name](...args), name);
  for (const text of [`${EXAMPLE}\n${TYPO}`, huge]) {
    const [all, expected] = [pkg.checkAll(text), [...library.checkAll(text)]];
    assert.deepEqual([[...all], [...all]], [expected, expected]);
    for (const options of [undefined, { paired: true, withReport: true }]) {
      assert.deepEqual([...pkg.grade(text, options)], [...library.grade(text, options)]);
    }
  }
});

test("a wrong type is a TypeError", () => {
  for (const name of Object.keys(library).filter((name) => pkg[name].length > 0))
    assert.throws(() => pkg[name](7), TypeError, name);
});

test("a panic reaches the console through the hook", (t) => {
  // No text causes a panic, so this asks for a buffer that no memory can hold.
  const error = t.mock.method(console, "error", () => {});
  assert.throws(() => pkg.reserveBuffer(2 ** 31), WebAssembly.RuntimeError);
  assert.match(error.mock.calls[0].arguments[0], /^panicked at .*\ncapacity overflow/);
});
