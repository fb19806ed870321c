import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { scratch } from "./scratch.js";

export const command = join(root, "dist/package/cli.cjs");

/** Gives a way to run the command in a folder of these files, for its exit status, standard output and standard error. */
export function commandAmong(files) {
  return commandIn(scratch(files));
}

export function commandIn(cwd) {
  return (args, input = "") => {
    const options = { cwd, input, encoding: "utf8", maxBuffer: Infinity };
    const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], options);
    return [status, stdout, stderr];
  };
}

export const lines = (...all) => all.map((line) => `${line}\n`).join("");
