// The size of what users download.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { root } from "../../scripts/shell.js";
import { printTable } from "./table.js";

/** An entry as it ends up in an app's bundle. */
export function bundled(entry) {
  const stdin = { contents: `export * from "${entry}";`, resolveDir: root };
  const options = { stdin, bundle: true, minify: true, format: "esm", tsconfigRaw: "{}", write: false };
  return buildSync(options).outputFiles[0].contents;
}

export const gzippedSize = (contents) => gzipSync(contents, { level: 9 }).length;

export function sizes() {
  const entries = ["", "/validate", "/slim", "/view", "/file", "/picture"].map((name) => `hexadoku-validator${name}`);
  const files = ["dist/package/hexadoku.wasm", "dist/hexadoku.html"];
  const rows = [
    ...entries.map((entry) => [entry, bundled(entry)]),
    ...files.map((file) => [file, readFileSync(join(root, file))]),
  ].map(([name, contents]) => [name, ...[contents.length, gzippedSize(contents)].map((size) => size / 1000)]);
  printTable("Size, KB", [["", "minified", "gzipped"], ...rows]);
}
