// Fails when something that users download has outgrown its budget. Run it after a build.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { printTable } from "./bench/table.js";
import { root } from "./setup/shell.js";

/** An entry as it ends up in an app's bundle. @param {string} entry */
function bundled(entry) {
  const stdin = { contents: `export * from "${entry}";`, resolveDir: root };
  return buildSync({ stdin, bundle: true, minify: true, format: "esm", tsconfigRaw: "{}", write: false }).outputFiles[0]
    .contents;
}

/** @type {[name: string, contents: Uint8Array, budget: number][]} */
const BUDGETS = [
  ["hexadoku-validator/validate", bundled("hexadoku-validator/validate"), 10_000],
  ["hexadoku-validator", bundled("hexadoku-validator"), 100_000],
  ["hexadoku-validator/picture", bundled("hexadoku-validator/picture"), 200_000],
  ["hexadoku.html", readFileSync(join(root, "dist/hexadoku.html")), 350_000],
];

const rows = BUDGETS.map(([name, contents, budget]) => ({
  name,
  size: gzipSync(contents, { level: 9 }).length,
  budget,
}));
printTable("Bytes, gzipped", [["", "size", "budget"], ...rows.map(({ name, size, budget }) => [name, size, budget])]);
for (const { name } of rows.filter(({ size, budget }) => size > budget)) {
  console.error(`${name} is over its budget.`);
  process.exitCode = 1;
}
