// The command on a terminal, which `script` from util-linux provides: colour and progress.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command } from "../support/command.js";
import { EXAMPLE, TYPO, UNFINISHED } from "../support/grids.js";
import { scratch } from "../support/scratch.js";

const skip = !spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");
const cwd = scratch({
  "in/a.txt": `${EXAMPLE}\n${TYPO}`,
  "in/b.txt": UNFINISHED,
  // A run is long or short by this clock, however busy the computer is.
  "clock.cjs": "let now = 0; performance.now = () => (now += Number(process.env.TICK_MS));",
});
const LONG = { TICK_MS: "2000" };

/** All that reaches the terminal. In the shell line, `hexadoku` is the command. */
function onTerminal(shellLine, variables = {}) {
  const line = shellLine.replace("hexadoku", '"$NODE" --require ./clock.cjs "$COMMAND"');
  const env = { PATH: process.env.PATH, TERM: "xterm", NODE: process.execPath, COMMAND: command, TICK_MS: "1" };
  const options = { cwd, env: { ...env, ...variables }, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
  return spawnSync("script", ["--quiet", "--command", line, "/dev/null"], options).stdout.replaceAll("\r\n", "\n");
}

/** What is left to see, where each carriage return has let a line be written over. */
function screenOf(output) {
  const overwrite = (under, over) => over + under.slice(over.length);
  return output.split("\n").map((line) => line.split("\r").reduce(overwrite).trimEnd());
}

test("the table's verdicts are coloured on a terminal only, and not with NO_COLOR", { skip }, () => {
  const coloured = onTerminal("hexadoku --table in");
  const [green, red, yellow, usual] = [32, 31, 33, 39].map((code) => `\x1b[${code}m`);
  const plain = coloured
    .replace(`${green}VALID${usual}`, "VALID")
    .replace(`${red}INVALID${usual}`, "INVALID")
    .replace(`${yellow}INCOMPLETE${usual}`, "INCOMPLETE");
  assert.equal(coloured.length - plain.length, 3 * (red + usual).length);
  assert.equal(onTerminal("hexadoku --table in", { NO_COLOR: "1" }), plain);
  assert.equal(onTerminal("hexadoku --table in", { TERM: "dumb" }), plain);
  assert.equal(onTerminal("hexadoku --table in | cat"), plain);
});

test("neither a name nor a reason acts on the terminal", { skip }, () => {
  const folder = scratch({ "a\x1b[2J\u202e": EXAMPLE.replace("8 F 6", "\x9b2J F 6") });
  for (const flag of ["--table", "--csv"]) {
    const output = onTerminal(`hexadoku ${flag} "$FOLDER"`, { FOLDER: folder, NO_COLOR: "1" });
    assert.match(output, /a<U\+001B>\[2J<U\+202E>.*INVALID.*009B/i);
    assert.doesNotMatch(output.replaceAll("\n", ""), /[\p{Control}\p{Bidi_Control}]/u);
  }
});

test("a long run shows its progress, and leaves the screen as a short one does", { skip }, () => {
  for (const flag of ["", "--csv", "--table"]) {
    const [short, long] = [{}, LONG].map((clock) => onTerminal(`hexadoku ${flag} in`, clock));
    assert.doesNotMatch(short, /Checking/);
    assert.match(long, /\rChecking file 1 of 2, grid 2 of 2/);
    assert.deepEqual(screenOf(long), screenOf(short));
  }
});

test("progress goes neither into a file nor among the lines of a pipe's next program", { skip }, () => {
  const output = onTerminal("hexadoku --csv in/a.txt > rows.csv", LONG);
  assert.match(output, /\rChecking grid 1 of 2/);
  assert.deepEqual(screenOf(output), [""]);
  assert.equal(onTerminal("hexadoku --csv in/a.txt | cat", LONG), readFileSync(join(cwd, "rows.csv"), "utf8"));
  onTerminal("hexadoku --table in 2> errors.txt", LONG);
  assert.equal(readFileSync(join(cwd, "errors.txt"), "utf8"), "");
});

test("progress is cut to a narrow terminal, since a line that wraps cannot be erased", { skip }, () => {
  const output = onTerminal("stty cols 12; hexadoku --csv in > /dev/null", LONG);
  assert.deepEqual(new Set(output.split("\r").map((line) => line.trim())), new Set(["", "Checking fi"]));
});
