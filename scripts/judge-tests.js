// Writes `examples/judge-tests`, or the folder that is named: inputs that catch out a program for the task.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { validate } from "../js/node/index.js";
import { root } from "./shell.js";

const SIDE = 16;
const HEX = [..."0123456789ABCDEF"];
const ALL_CHARACTERS = [..."0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ:.;_"];

/** @typedef {(row: number, column: number) => number} Pattern the rank of each cell's entry */

/** Each row is the one above, moved on by a box, and by one more at each band. @type {Pattern} */
const solved = (row, column) => (4 * row + Math.floor(row / 4) + column) % SIDE;

/** @param {string[]} entries @param {Pattern} pattern */
function rowsOf(entries, pattern = solved) {
  return HEX.map((_, row) => HEX.map((_, column) => entries[pattern(row, column)]));
}

/** @param {string[][]} rows @param {string[]} list by default, just the characters in use */
function textOf(rows, list = [...new Set(rows.flat().join(""))].sort()) {
  return [list, ...rows].map((line) => `${line.join(" ")}\n`).join("");
}

/** Trades the cells of two places. @param {[number, number]} a @param {[number, number]} b @returns {Pattern} */
function swapped(a, b) {
  return (row, column) => {
    const isAt = (/** @type {number[]} */ place) => place[0] === row && place[1] === column;
    return isAt(a) ? solved(...b) : isAt(b) ? solved(...a) : solved(row, column);
  };
}

const startingWith = (/** @type {string[]} */ ...first) => [...first, ...HEX.slice(first.length)];
const hex = rowsOf(HEX);
const withLastCell = (/** @type {string} */ entry) => hex.with(15, hex[15].with(15, entry));

const CASES = {
  plain: textOf(hex),
  "unused-characters": textOf(hex, ALL_CHARACTERS),
  "list-of-two": textOf(rowsOf(HEX.map((_, rank) => rank.toString(2)))),
  "five-characters": textOf(rowsOf(HEX.map((entry) => `abcd${entry}`))),
  "leading-zeros": textOf(rowsOf(startingWith("1", "01", "001"))),
  "letter-case": textOf(rowsOf(startingWith("a", "b"))),
  punctuation: textOf(rowsOf(startingWith(".", "_", ":", ";"))),
  anagrams: textOf(rowsOf(startingWith("ab", "ba", "aab", "aba"))),
  "no-final-line-break": textOf(hex).trimEnd(),
  "only-rows-break": textOf(rowsOf(HEX, swapped([0, 0], [1, 0]))),
  "only-columns-break": textOf(rowsOf(HEX, swapped([0, 0], [0, 1]))),
  "only-boxes-break": textOf(rowsOf(HEX, (row, column) => (row + column) % SIDE)),
  "right-sums": textOf(rowsOf(HEX, (row, column) => [0, 0, 3, 3][solved(row, column)] ?? solved(row, column))),
  "last-cell-repeats": textOf(withLastCell(hex[15][14])),
  "seventeenth-entry": textOf(withLastCell("G")),
  "six-characters": textOf(rowsOf(startingWith("abcdef"))),
  "unlisted-character": textOf(hex, HEX.slice(0, -1)),
  "unlisted-inside-entry": textOf(rowsOf(startingWith("1x1")), HEX),
  "unlisted-case": textOf(rowsOf(HEX.map((entry) => entry.toLowerCase())), HEX),
  "dot-matches-nothing-else": textOf(hex, [...HEX.slice(1), "."]),
};

const folder = process.argv[2] ?? join(root, "examples/judge-tests");
mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries(CASES)) {
  writeFileSync(join(folder, `${name}.in`), text);
  writeFileSync(join(folder, `${name}.out`), `${validate(text)}\n`);
}
