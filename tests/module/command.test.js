import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { command, commandAmong } from "../support/command.js";
import { NOT_TEXT, NOT_TEXT_MESSAGE } from "../support/not-text.js";
import { EXAMPLE, HEX_CELLS, SHORT_ROW, TYPO, UNFINISHED, rowsText } from "../support/grids.js";

const run = commandAmong({ "good.txt": EXAMPLE, "typo.txt": TYPO });

test("a valid grid prints VALID and nothing else", () => {
  assert.deepEqual(run([], EXAMPLE), [0, "VALID\n", ""]);
  assert.deepEqual(run(["good.txt"]), [0, "VALID\n", ""]);
});

test("an invalid grid gets its reasons and a line of help", () => {
  const reasons = [
    "typo.txt:6:17: Row 5 has 7 twice (columns 4 and 9) and no C.",
    "typo.txt:6:17: Column 9 has 7 twice (rows 4 and 5) and no C.",
    "typo.txt:6:17: Box 7 has 7 twice (row 5, column 9 and row 7, column 10) and no C.",
    "typo.txt:6:17: help: Row 5, column 9 is 7. It should be C.",
  ];
  assert.deepEqual(run(["typo.txt"]), [1, "INVALID\n", `${reasons.join("\n")}\n`]);
});

test("a text that is no grid exits with 2", () => {
  assert.deepEqual(run(["--format=task"], SHORT_ROW), [2, "INVALID\n", "<stdin>:2:1: Row 1 has 15 entries, not 16.\n"]);
  assert.deepEqual(run([], ""), [2, "INVALID\n", "<stdin>:1:1: The text is empty.\n"]);
});

test("an unfinished grid is INCOMPLETE, but not in the task's format", () => {
  const [status, stdout, stderr] = run([], UNFINISHED);
  assert.deepEqual([status, stdout], [1, "INCOMPLETE\n"]);
  assert.match(stderr, /3 cells left to fill\.\n<stdin>: help: It can be finished in exactly one way\.\n$/);
  for (const args of [[], ["--blank", "."]])
    assert.deepEqual(run(["--format", "task", ...args], UNFINISHED).slice(0, 2), [1, "INVALID\n"]);
  assert.equal(run(["--blank", "-1"], UNFINISHED.replaceAll(".", "-1"))[1], "INCOMPLETE\n");
});

test("each file and each grid gets a verdict, whatever comes before it", () => {
  const [status, stdout, stderr] = run(["missing.txt", "typo.txt", "-", "good.txt"], `${EXAMPLE}\n${UNFINISHED}`);
  assert.deepEqual([status, stdout], [2, "typo.txt: INVALID\n<stdin>: VALID\n<stdin>: INCOMPLETE\ngood.txt: VALID\n"]);
  assert.match(stderr, /^missing.txt: cannot be opened: there is no such file.\n/);
});

test("--json prints one report a line", () => {
  const [status, stdout, stderr] = run(["--json", "good.txt", "typo.txt"]);
  const reports = stdout.trimEnd().split("\n").map(JSON.parse);
  assert.deepEqual([status, stderr], [1, ""]);
  assert.deepEqual(
    reports.map(({ file, status, cells }) => [file, status, cells.length]),
    [
      ["good.txt", "valid", 256],
      ["typo.txt", "invalid", 256],
    ],
  );
});

test("help, version and bad usage", () => {
  assert.match(run(["--help"])[1], /^Usage: hexadoku/);
  assert.deepEqual(run(["--version"]), [0, `${JSON.parse(readFileSync("package.json")).version}\n`, ""]);
  for (const args of [["--nonsense"], ["--format", "csv"], ["--format"], ["--blank", "--json"]]) {
    const [status, stdout, stderr] = run(args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /^hexadoku: .*\nTry hexadoku --help\.\n$/);
  }
});

test("nothing in a text or a file's name reaches the terminal as a control", () => {
  for (const args of [["-", "a\x1b]0;b\n"], ["--json"]]) {
    const output = run(args, EXAMPLE.replace("8 F 6", "\x1b]0;x\x07 \x9b2J \u202e6")).slice(1).join("");
    assert.doesNotMatch(output.replaceAll("\n", ""), /[\p{Control}\u202e]/u);
    assert.match(output, /\\u001b/);
  }
});

test("UTF-16 is read by its byte order mark, and a Latin-1 title does no harm", () => {
  const text = `Résumé\r\n${rowsText(HEX_CELLS, "\t")}`;
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const [bytes, title] of [
    [utf16, /Résumé/],
    [Buffer.from(utf16).swap16(), /Résumé/],
    [Buffer.from(text, "latin1"), /R\ufffdsum\ufffd/],
  ]) {
    const [status, , stderr] = run(["--verbose"], bytes);
    assert.equal(status, 0);
    assert.match(stderr, title);
  }
});

test("an entry that was lost in an encoding is never valid", () => {
  const text = rowsText(HEX_CELLS);
  for (const bytes of [text.replaceAll("F", "\ufffd"), Buffer.from(text.replaceAll("F", "é"), "latin1")]) {
    const [status, stdout, stderr] = run([], bytes);
    assert.deepEqual([status, stdout], [1, "INVALID\n"]);
    assert.match(stderr, /U\+FFFD/);
  }
});

test("a failure of the command itself is one line, and exits with 2", { skip: process.arch !== "x64" }, () => {
  const withoutSimd = ["--no-enable-sse4-1", command];
  for (const flags of [[], ["--entries", "0-F"]]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [...withoutSimd, ...flags], {
      input: EXAMPLE,
      encoding: "utf8",
    });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /^hexadoku: .{0,50}It needs WebAssembly with SIMD.{0,300}\n$/);
  }
});

test("at a terminal it names the key that ends the input", () => {
  for (const [platform, key] of Object.entries({ linux: "Ctrl+D", win32: "Ctrl+Z and Enter" })) {
    const pretend = `process.stdin.isTTY = true; Object.defineProperty(process, "platform", { value: "${platform}" })`;
    const args = ["--import", `data:text/javascript,${pretend}`, command];
    const { stderr } = spawnSync(process.execPath, args, { input: EXAMPLE, encoding: "utf8" });
    assert.equal(stderr, `Paste a grid, then press ${key}.\n`);
  }
});

test("one sentence serves for every file that is not text", () => {
  for (const [kind, bytes] of Object.entries(NOT_TEXT)) {
    assert.deepEqual(run([], bytes), [2, "INVALID\n", `<stdin>:1:1: ${NOT_TEXT_MESSAGE}\n`], kind);
  }
});

async function finish(child) {
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const [status] = await once(child, "close");
  return [status, stderr];
}

test("it stops reading at the limit", async () => {
  const child = spawn(process.execPath, [command]);
  // The input is never ended, so only the limit can end the command.
  child.stdin.on("error", () => {}).write(Buffer.alloc(2 ** 25 + 2 ** 20, "1 "));
  assert.deepEqual(await finish(child), [
    2,
    "<stdin>:1:1: The text is larger than the limit of 32 MB. Split it into smaller parts.\n",
  ]);
});

test("on a closed pipe it goes on quietly, so that 0 still means that every grid is valid", async () => {
  for (const [last, status] of [
    [EXAMPLE, 0],
    [TYPO, 1],
  ]) {
    const child = spawn(process.execPath, [command, "--json"]);
    child.stdout.once("data", () => child.stdout.destroy());
    child.stdin.end(`${EXAMPLE}\n`.repeat(200) + last);
    assert.deepEqual(await finish(child), [status, ""]);
  }
});
