import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** A folder outside the checkout that is removed when the tests end. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hexadoku-test-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return writeFiles(folder, files);
}

export function writeFiles(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}
