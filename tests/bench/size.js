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
  const entries = ["", "/validate", "/view", "/element", "/picture"].map((name) => `hexadoku-validator${name}`);
  const contents = [...entries.map(bundled), readFileSync(join(root, "dist/hexadoku.html"))];
  printTable("Size, KB gzipped", [[...entries, "hexadoku.html"], contents.map((bytes) => gzippedSize(bytes) / 1000)]);
}
