import { readdirSync } from "node:fs";
import { join } from "node:path";

/**
 * The tests in a folder, without the hidden files that editors and macOS leave beside them.
 * @param {string} folder
 * @returns {string[]} their paths
 */
export function testFiles(folder) {
  return readdirSync(folder)
    .filter((name) => /^\w.*\.test\.js$/.test(name))
    .map((name) => join(folder, name));
}
