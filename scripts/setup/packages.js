import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, say } from "./shell.js";

/** Installs a folder's npm packages, unless they match its lock file already. @param {string} [folder] */
export function ensurePackages(folder = ".") {
  const cwd = join(root, folder);
  // Under `prepare`, npm is in the middle of installing them itself.
  if (process.env.npm_lifecycle_event === "prepare" && existsSync(join(cwd, "node_modules/esbuild"))) return;
  const wanted = createHash("sha256")
    .update(readFileSync(join(cwd, "package-lock.json")))
    .digest("hex");
  const stamp = join(cwd, "node_modules/.installed-lock");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  say(`Installing the npm packages of ${join(folder, "package.json")}.`);
  // The last two flags undo settings that an outer `npm install -g` or `npm pack --dry-run` hands down.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--global=false", "--dry-run=false"], {
    cwd,
    advice: "Check that npm can reach its registry.",
  });
  writeFileSync(stamp, wanted);
}
