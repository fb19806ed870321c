// Installing from a git URL, which builds from source.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { cleanEnv, succeed } from "../support/consumer.js";
import { EXAMPLE } from "../support/grids.js";
import { examplesOf } from "../support/manual.js";
import { scratch } from "../support/scratch.js";

/** A repository of the files as they are now, committed or not. */
function repository() {
  const folder = scratch();
  const files = succeed(".", "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])
    .split("\0")
    .filter(existsSync);
  for (const file of files) cpSync(file, join(folder, file));
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-qm", "Snapshot", "--no-gpg-sign"],
  ])
    succeed(folder, "git", args);
  return pathToFileURL(folder).href;
}

const url = repository();

test("npm builds it into a working library and command", () => {
  const folder = scratch({ "package.json": "{}", "grid.txt": EXAMPLE });
  // Sharing the compiled dependencies saves a minute.
  succeed(folder, "npm", ["install", "--allow-git=all", `git+${url}`], {
    env: { ...cleanEnv, CARGO_TARGET_DIR: resolve("target/git-install") },
  });
  assert.equal(
    succeed(folder, process.execPath, [
      "-p",
      'require("hexadoku-validator").validate(fs.readFileSync("grid.txt", "utf8"))',
    ]),
    "VALID\n",
  );
  assert.equal(succeed(folder, "node_modules/.bin/hexadoku", ["grid.txt"]), "VALID\n");
});

test("an install that was never built says so, to a program and at the command line", () => {
  const folder = scratch();
  const installed = join(folder, "node_modules/hexadoku-validator");
  succeed(folder, "git", ["clone", "-q", url, installed]);
  for (const args of [
    ["-e", 'require("hexadoku-validator")'],
    ["--input-type=module", "-e", 'import { check } from "hexadoku-validator"'],
    [join(installed, JSON.parse(readFileSync("package.json")).bin.hexadoku)],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, env: cleanEnv, encoding: "utf8" });
    assert.notEqual(status, 0);
    assert.match(stderr, /installed from git without being built/);
  }
});

test("the README's Rust program runs, and needs none of the wasm dependencies", () => {
  const [example] = examplesOf("README.md", "rust");
  const folder = scratch({
    "Cargo.toml": `[package]\nname = "consumer"\nedition = "2021"\n[dependencies]\nhexadoku-validator = { git = "${url}" }\n`,
    "src/main.rs": example,
  });
  assert.equal(succeed(folder, "cargo", ["run", "--quiet"]), /println.*\/\/ (.*\n)/.exec(example)[1]);
  assert.deepEqual(succeed(folder, "cargo", ["tree", "--prefix", "none", "--edges", "no-proc-macro"]).match(/^\S+/gm), [
    "consumer",
    "hexadoku-validator",
    "memchr",
    "strum",
    "unicode-segmentation",
  ]);
});
