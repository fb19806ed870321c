// A project outside the checkout that has installed the packed tarball.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import spawn from "cross-spawn";
import { root } from "../../scripts/shell.js";
import { EXAMPLE, TYPO } from "./grids.js";
import { scratch, writeFiles } from "./scratch.js";

/** Without what an outer npm or test runner hands down. */
export const cleanEnv = Object.fromEntries(
  Object.entries(process.env)
    .filter(([name]) => !/^(npm_|NODE_TEST)/.test(name))
    // Windows spells it Path.
    .map(([name, value]) => [name.replace(/^path$/i, "PATH"), value]),
);
const withoutRust = {
  ...cleanEnv,
  PATH: cleanEnv.PATH.split(delimiter)
    .filter((folder) => !/cargo|rustup/.test(folder))
    .join(delimiter),
};

export const tool = (name) => join(root, "tests/node_modules/.bin", name);

/** cross-spawn, because on Windows npm and the programs in `.bin` are batch files. */
export function succeed(cwd, program, args, options = {}) {
  const { status, stdout, stderr } = spawn.sync(program, args, { cwd, env: cleanEnv, encoding: "utf8", ...options });
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${stdout}\n${stderr}`);
  return stdout;
}

export function consumer() {
  const folder = scratch({ "package.json": '{ "name": "consumer", "private": true }' });
  succeed(root, "npm", ["pack", "--ignore-scripts", "--pack-destination", folder]);
  const tarball = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".tgz")),
  );
  const installing = spawn.sync("npm", ["install", "--offline", tarball], {
    cwd: folder,
    env: withoutRust,
    encoding: "utf8",
  });
  assert.equal(installing.status, 0, installing.stderr);
  return {
    folder,
    tarball,
    warnings: installing.stderr,
    write: (files) => writeFiles(folder, files),
    run: (program, ...args) => succeed(folder, program, args, { env: withoutRust }),
  };
}

/** An expression that uses `validate`, `check` and `repair`, and what it must give. */
export const PROBE = `[validate(${JSON.stringify(EXAMPLE)}), check(${JSON.stringify(`é😀\n${TYPO}`)}).problems[0].message, repair(${JSON.stringify(TYPO)}).changes[0].to].join()`;
export const PROBED = "VALID,Row 5 has 7 twice (columns 4 and 9) and no C.,C";
