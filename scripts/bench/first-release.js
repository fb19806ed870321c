// The first release, built from this clone's history, as a yardstick.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, run, say } from "../setup/shell.js";

const COMMIT = "6c84740";

/** @returns {string} the path of its main entry */
export function firstRelease() {
  const folder = join(root, "target/first-release");
  const entry = join(folder, "dist/package/esm/index.js");
  if (existsSync(entry)) return entry;
  say(`Building commit ${COMMIT} to compare with.`);
  rmSync(folder, { recursive: true, force: true });
  run("git", ["clone", "--quiet", "--no-checkout", root, folder]);
  run("git", ["checkout", "--quiet", COMMIT], {
    cwd: folder,
    advice: "A shallow clone needs `git fetch --unshallow`.",
  });
  run(process.execPath, ["scripts/build.js"], { cwd: folder });
  return entry;
}
