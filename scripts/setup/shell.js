// Running programs, and failing with advice instead of a stack trace.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const isWindows = process.platform === "win32";

/** A failure that the user can mend; its message says how. */
export class SetupError extends Error {}

/** Progress goes to standard error, so that `npm pack --json` stays JSON. @param {string} message */
export function say(message) {
  console.error(`[hexadoku] ${message}`);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions & { advice?: string }} [options]
 */
export function run(program, args, { advice = "", ...options } = {}) {
  // npm is a batch file on Windows, which only a shell can start.
  const shell = isWindows && program === "npm";
  const { status } = spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], shell, ...options });
  if (status !== 0) throw new SetupError(`\`${[program, ...args].join(" ")}\` failed. ${advice}`.trim());
}

/** What a program prints, or null if it is missing or fails. @param {string} program @param {string[]} args */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : null;
}

/** @param {string[]} names @returns {string | undefined} the first of these programs that is on PATH */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, executable(name)))).find(existsSync);
}

/** @param {string} name */
export function executable(name) {
  return isWindows ? `${name}.exe` : name;
}

/** @param {() => unknown} task the body of a script */
export async function main(task) {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exit(1);
  }
}
