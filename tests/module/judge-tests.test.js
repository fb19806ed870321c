import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { plain } from "../bench/baselines.js";
import { scratch } from "../support/scratch.js";
import { examplesOf } from "../support/manual.js";

const FOLDER = "examples/judge-tests";
const casesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".in"))
    .map((name) => [name, ...[name, name.replace(/in$/, "out")].map((it) => readFileSync(join(folder, it), "utf8"))]);

test("the task's tests are what their script makes, and a validator written apart agrees with them", () => {
  const [fresh, cases] = [scratch(), casesIn(FOLDER)];
  execFileSync(process.execPath, ["scripts/judge-tests.js", fresh]);
  assert.deepEqual([cases.length, cases], [20, casesIn(fresh)]);
  for (const [name, input, output] of cases) assert.equal(`${plain(input)}\n`, output, name);
});

test("their recipe names just the inputs that a program gets wrong", { skip: process.platform === "win32" }, () => {
  const cwd = scratch();
  cpSync(FOLDER, cwd, { recursive: true });
  writeFileSync(join(cwd, "my-program"), "#!/bin/sh\necho VALID\n");
  chmodSync(join(cwd, "my-program"), 0o755);
  const [recipe] = examplesOf(join(FOLDER, "README.md"), "sh");
  const invalid = casesIn(FOLDER).filter(([, , output]) => output === "INVALID\n");
  assert.deepEqual(
    execFileSync("sh", ["-c", recipe], { cwd, encoding: "utf8" }).trimEnd().split("\n").sort(),
    invalid.map(([name]) => `wrong: ${name}`).sort(),
  );
});
