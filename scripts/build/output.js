import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** The oldest browsers that the package and the page support. `docs/embedding.md` gives the reasons. */
export const TARGETS = ["chrome115", "firefox115", "safari16.4"];

/** @param {string} path @param {string | Uint8Array} contents */
export function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
