// The command on many files: the table, CSV and folders.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { seededClass } from "../support/class.js";
import { command, commandAmong, commandIn, lines } from "../support/command.js";
import { EXAMPLE, TYPO, UNFINISHED } from "../support/grids.js";
import { NOT_TEXT } from "../support/not-text.js";
import { PATIENCE_MS } from "../support/suite.js";
import { SOLUTION, dotted } from "../support/puzzle.js";
import { scratch } from "../support/scratch.js";

const HEADER = "file,grid,verdict,reason";
const TYPO_REASON = "Row 5 has 7 twice (columns 4 and 9) and no C.";
const posixOnly = { skip: process.platform === "win32" };

const allValid = (names) => Object.fromEntries(names.map((name) => [name, EXAMPLE]));
const run = commandAmong({ "good.txt": EXAMPLE, "two.txt": `${TYPO}\n${UNFINISHED}`, "none/.keep": "" });

for (const [ending, lineBreak] of Object.entries({ LF: "\n", CRLF: "\r\n" })) {
  test(`one command grades a class of thirty, with ${ending}`, () => {
    const { puzzle, files } = seededClass();
    const texts = files.map(({ name, text }) => [`class/${name}`, text.replaceAll("\n", lineBreak)]);
    const grade = commandAmong({ "puzzle.txt": puzzle, ...Object.fromEntries(texts) });
    const expected = files.flatMap(({ name, rows }) =>
      rows.map((row) => [`class/${name}`, `${row.grid}`, row.verdict]),
    );

    const [status, csv, stderr] = grade(["--csv", "--puzzle", "puzzle.txt", "class/"]);
    assert.deepEqual([status, stderr], [2, ""]);
    assert.deepEqual(
      csv
        .split("\n")
        .slice(1, -1)
        .map((line) => line.split(",", 3)),
      expected,
    );
    assert.match(csv, /^class\/student-26.txt,1,INCOMPLETE,The grid only echoes the puzzle\.$/m);

    const table = grade(["--table", "--puzzle", "puzzle.txt", "class/"])[1].trimEnd().split("\n");
    assert.deepEqual(
      table.slice(1, -2).map((line) => line.split(/ +/, 3)),
      expected,
    );
    assert.equal(table.at(-1), "30 grids: 16 valid, 10 invalid, 4 incomplete.");
  });
}

test("the table has a row for each grid and each file that cannot be opened, then the totals", () => {
  const table = lines(
    "File         Grid  Verdict     Reason",
    "good.txt        1  VALID",
    "missing.txt     1  INVALID     It cannot be opened: there is no such file.",
    `two.txt         1  INVALID     ${TYPO_REASON}`,
    "two.txt         2  INCOMPLETE  The grid is unfinished, with 3 cells left to fill.",
    "",
    "4 grids: 1 valid, 2 invalid, 1 incomplete.",
  );
  assert.deepEqual(run(["--table", "good.txt", "missing.txt", "two.txt"]), [2, table, ""]);
});

test("CSV has the same rows, and the exit status is the usual one", () => {
  assert.deepEqual(run(["--csv"], EXAMPLE), [0, lines(HEADER, "<stdin>,1,VALID,"), ""]);
  const unfinished = 'two.txt,2,INCOMPLETE,"The grid is unfinished, with 3 cells left to fill."';
  assert.deepEqual(run(["--csv", "two.txt"]), [1, lines(HEADER, `two.txt,1,INVALID,${TYPO_REASON}`, unfinished), ""]);
  assert.match(run(["--csv", "--format", "task"], UNFINISHED)[1], /\n<stdin>,1,INVALID,./);
  assert.deepEqual(run(["--csv", "--puzzle", "missing.txt", "good.txt"]).slice(0, 2), [2, ""]);
});

test("columns line up by the width that a name takes on a terminal", () => {
  const widths = { 田中さん: 8, 김민준: 6, "Zoe\u0308": 3, "👩‍💻": 2, ﾀﾅｶ: 3, Иван: 4 };
  const names = Object.keys(widths);
  const rows = commandAmong(allValid(names))(["--table", ...names])[1]
    .split("\n")
    .slice(1, -3);
  assert.deepEqual(
    rows,
    names.map((name) => `${name}${" ".repeat(8 - widths[name])}     1  VALID`),
  );
});

test("a name that a spreadsheet would run or split stays text", posixOnly, () => {
  const fields = {
    "=1+1": "'=1+1",
    "+1": "'+1",
    "-1": "'-1",
    "@SUM(A1)": "'@SUM(A1)",
    " =1": "' =1",
    "\t=1": "<U+0009>=1",
    "a;=1": `"a;'=1"`,
    '=T("a","b")': `"'=T(""a"",""b"")"`,
    "a\nb": "a<U+000A>b",
    "a-b=c": "a-b=c",
  };
  const names = Object.keys(fields);
  const rows = Object.values(fields).map((field) => `${field},1,VALID,`);
  assert.deepEqual(commandAmong(allValid(names))(["--csv", "--", ...names]), [0, lines(HEADER, ...rows), ""]);
});

test("a doubtful note is given once a file, beside the rows", () => {
  // A full grid of 0 to 15 looks like one of 1 to 16 whose 16s are still blank.
  const doubtful = dotted(SOLUTION.map((entry) => String(parseInt(entry, 16))));
  for (const flag of ["--csv", "--table"]) {
    assert.match(run([flag], `${doubtful}\n${doubtful}`)[2], /^<stdin>: note: .*\n$/);
  }
});

test("CSV gives a row before it has read the next file", { timeout: PATIENCE_MS }, async (context) => {
  const child = spawn(process.execPath, [command, "--csv", "www/example.txt", "-"]);
  context.after(() => child.kill());
  const [closed, rows] = [once(child, "close"), []];
  for await (const row of createInterface(child.stdout)) {
    rows.push(row);
    if (row.startsWith("www/")) child.stdin.end(EXAMPLE);
  }
  assert.deepEqual([(await closed)[0], rows], [0, [HEADER, "www/example.txt,1,VALID,", "<stdin>,1,VALID,"]]);
});

test("flags that exclude each other are named", () => {
  for (const flags of [
    ["--json", "--csv"],
    ["--json", "--table"],
    ["--csv", "--table"],
    ["--puzzle=good.txt", "--paired"],
  ]) {
    const message = `hexadoku: ${flags.join(" and ").replace("=good.txt", "")} cannot be used together.`;
    assert.deepEqual(run([...flags, "good.txt"]), [2, "", lines(message, "Try hexadoku --help.")]);
  }
});

test("a folder is walked, in the order of a person's list, without what the system left in it", posixOnly, () => {
  const sorted = ["2", "10", "a", "ben/2.txt", "ben/10.txt", "Ben 2/out.txt", "Z"].map((name) => `in/${name}`);
  const hidden = [".hidden", "desktop.ini", "ben/Thumbs.db", "Icon\r", "__MACOSX/ben/out.txt", ".git/HEAD"];
  const runAmong = commandAmong(allValid([...sorted.toReversed(), ...hidden.map((name) => `in/${name}`)]));
  const expected = [0, lines(...sorted.map((name) => `${name}: VALID`)), ""];
  for (const path of ["in", "in/", "in/*", "in/**"]) assert.deepEqual(runAmong([path]), expected, path);
  assert.deepEqual(runAmong(["in/Ben 2"]), [0, "in/Ben 2/out.txt: VALID\n", ""]);
  assert.deepEqual(runAmong(["in/a", "in/desktop.ini"]), [0, "in/a: VALID\n", ""]);
});

test("a pattern that the shell has left is expanded, unless a file has that name", posixOnly, () => {
  const runAmong = commandAmong({ "10.txt": EXAMPLE, "2.txt": EXAMPLE, "[2].txt": TYPO, "a.csv": TYPO });
  assert.deepEqual(runAmong(["[0-9]*.txt"]), [0, lines("2.txt: VALID", "10.txt: VALID"), ""]);
  assert.equal(runAmong(["[2].txt"])[1], "INVALID\n");
  assert.deepEqual(runAmong(["*.log"]), [2, "", "*.log: cannot be opened: there is no such file.\n"]);
});

test("links are followed, one in a circle ends, and a broken one has a row", posixOnly, () => {
  const cwd = scratch({ "in/.keep": "", "out/a": EXAMPLE });
  const links = { broken: "gone", file: "../out/a", folder: "../out", here: ".", self: "self", up: ".." };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, "in", name));
  symlinkSync("../in", join(cwd, "out/back"));
  const rows = [
    "in/broken,1,INVALID,It cannot be opened: there is no such file.",
    "in/file,1,VALID,",
    "in/folder/a,1,VALID,",
    "in/self,1,INVALID,It cannot be opened: its link goes in a circle.",
  ];
  assert.deepEqual(commandIn(cwd)(["--csv", "in"]), [2, lines(HEADER, ...rows), ""]);
});

test("the file that is standard output is not graded", () => {
  const cwd = scratch({ "a.txt": EXAMPLE });
  const output = openSync(join(cwd, "marks.csv"), "w");
  const { status } = spawnSync(process.execPath, [command, "--csv", "."], { cwd, stdio: ["ignore", output] });
  closeSync(output);
  assert.deepEqual([status, readFileSync(join(cwd, "marks.csv"), "utf8")], [0, lines(HEADER, `.${sep}a.txt,1,VALID,`)]);
});

test("pictures get no verdict", () => {
  const runAmong = commandAmong({ "a.png": NOT_TEXT.picture, "b.JPG": NOT_TEXT.picture });
  const reason = "Pictures go one at a time: open each by itself in the web page.";
  assert.deepEqual(runAmong(["a.png", "b.JPG"]), [2, "", lines(`a.png: ${reason}`, `b.JPG: ${reason}`)]);
  assert.deepEqual(runAmong(["--csv", "a.png"]), [2, lines(HEADER, `a.png,1,,${reason}`), ""]);
  assert.match(runAmong(["--table", "a.png", "b.JPG"])[1], /0 invalid, 0 incomplete\. 2 pictures are not checked\.\n$/);
});

test("a file whose name is in Latin-1 is opened", { skip: process.platform !== "linux" }, () => {
  const cwd = scratch();
  writeFileSync(Buffer.concat([Buffer.from(cwd), Buffer.from("/René", "latin1")]), EXAMPLE);
  assert.deepEqual(commandIn(cwd)(["."]), [0, "./Ren\ufffd: VALID\n", ""]);
});

test("a folder with no files is named as trouble", () => {
  assert.deepEqual(run(["none", "good.txt"]), [2, "good.txt: VALID\n", "none: has no files to check.\n"]);
  assert.deepEqual(run(["--csv", "none"]), [2, lines(HEADER, "none,1,INVALID,It has no files to check."), ""]);
});
