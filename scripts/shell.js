// Running programs, and failing with advice instead of a stack trace. It runs before any package is installed.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** On Windows npm is a batch file, which only a shell can start. @param {string} program */
const needsShell = (program) => process.platform === "win32" && program === "npm";

/** Progress goes to standard error, so that `npm pack --json` stays JSON. @param {string} message */
export function say(message) {
  console.error(`[hexadoku] ${message}`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * Ends the script if the program fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions & { advice?: string }} [options]
 */
export async function run(program, args, { advice = "", ...options } = {}) {
  const child = spawn(program, args, { cwd: root, stdio: ["ignore", 2, 2], shell: needsShell(program), ...options });
  const stop = () => child.kill();
  process.once("exit", stop);
  const [status] = await once(child, "close").catch(() => []);
  process.off("exit", stop);
  if (status !== 0) fail(`\`${[program, ...args].join(" ")}\` failed. ${advice}`);
}

/** What a program prints, or null if it is missing or fails. @param {string} program @param {string[]} args */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8", shell: needsShell(program) });
  return status === 0 ? stdout.trim() : null;
}

/** A program, installed from conda-forge if need be. Without micromamba that gives null. @param {string} name */
export function fromPathOrConda(name) {
  const runs = (/** @type {string} */ program) => outputOf(program, ["--version"]) !== null;
  const prefix = join(root, "target", name);
  const find = () => [name, join(prefix, "bin", name)].find(runs) ?? null;
  if (!find() && runs("micromamba")) {
    say(`Installing ${name} from conda-forge.`);
    outputOf("micromamba", ["create", "-qy", "-p", prefix, "--override-channels", "-c", "conda-forge", name]);
  }
  return find();
}

/** Installs the npm packages of each of these folders, unless it has them. @param {string[]} folders */
export async function install(...folders) {
  // The last two undo settings that an outer `npm install -g` or `npm pack --dry-run` hands down.
  const flags = ["--include=dev", "--global=false", "--dry-run=false"];
  for (const folder of folders) {
    if (outputOf("npm", ["ls", "--prefix", folder, ...flags]) !== null) continue;
    say(`Installing the npm packages of ${join(folder, "package.json")}.`);
    const advice = "Check that npm can reach its registry.";
    await run("npm", ["ci", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", ...flags], { advice });
  }
}
