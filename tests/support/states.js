// Every state of the page, and the way to it.
import { EXAMPLE, HEX_CELLS, SHORT_ROW, TYPO, rowsText, seeded, spoilt, taskText } from "./grids.js";
import { followHints, newPuzzle } from "../bench/puzzles.js";
import { seededClass } from "./class.js";
import {
  advised,
  askForPuzzle,
  cellAt,
  chooseFiles,
  enter,
  judged,
  markAllPrinted,
  markPrinted,
  openRow,
  press,
  showRules,
} from "./page.js";
import { blottedSolution, openPicture, png } from "./pictures.js";
import { OTHER_SOLUTION, PUZZLE, SLIP_IN_DOUBT, SOLUTION, dotted, inNumbers } from "./puzzle.js";

const text = (text) => (page) => enter(page, text);
const swapped = HEX_CELLS.with(82, HEX_CELLS[98]).with(98, HEX_CELLS[82]);
const gradedClass = [
  (page) => chooseFiles(page, seededClass().files),
  "One puzzle for all",
  (page) => page.fill("#puzzle-field", seededClass().puzzle),
  "Use this puzzle",
  judged,
];
const against = (puzzle) => [askForPuzzle, (page) => page.fill("#puzzle-field", dotted(puzzle)), "Use this puzzle"];
export const WHOLE_HINT = ["Hint", "Tell me more", "Show the answer"];
const spreadSlip = ["Half solved", "How many are wrong?", "Which ones?"];

/** A board whose easiest cell takes three steps of reasoning, and its hint. */
export function needingSteps() {
  for (const random = seeded(25); ;) {
    for (const hinted of followHints(newPuzzle(random).puzzle)) if (hinted.step.reasons.length === 3) return hinted;
  }
}

/** A step is the name of a button, or a function of the page. */
const WAYS = {
  empty: [],
  "choosing an alphabet": ["Type it in"],
  "typing numbers": ["Type it in", "1–16", (page) => page.keyboard.type("7 12.3161 9101")],
  valid: [text(EXAMPLE)],
  "valid, but not for the task's judge": [text(rowsText(inNumbers(SOLUTION), ","))],
  "one typo": [text(TYPO)],
  "a stray entry": [text(rowsText(HEX_CELLS.with(90, "O")))],
  "the rules that it breaks": ["One mistake", showRules],
  "two mistakes": [text(taskText(swapped))],
  "many mistakes": [text(taskText(spoilt(seeded(4), HEX_CELLS, 7)))],
  noise: [text(taskText(spoilt(seeded(4), HEX_CELLS, 60)))],
  "a short row": [text(SHORT_ROW)],
  "no grid": [text("Dear diary")],
  "a doubtful reading": [text(rowsText(SOLUTION.map((entry) => parseInt(entry, 16))))],
  unfinished: [text(dotted(PUZZLE))],
  "a clash": [text(dotted(inNumbers(PUZZLE.with(0, "5"))))],
  "where to look": [text(dotted(PUZZLE)), markAllPrinted, "Hint"],
  "a hint": [text(dotted(PUZZLE)), markAllPrinted, ...WHOLE_HINT],
  "a hint in steps": [(page) => enter(page, dotted(needingSteps().cells)), ...WHOLE_HINT, "Next step"],
  "what fits a cell": [text(dotted(PUZZLE)), markAllPrinted, (page) => cellAt(page, 1, 2).click(), "What fits here?"],
  "givens with several solutions": [
    text(dotted(PUZZLE.map((entry, cell) => (cell < 99 ? entry : "")))),
    markAllPrinted,
  ],
  "a dead end": spreadSlip.slice(0, 1),
  "mistakes counted": spreadSlip.slice(0, 2),
  "mistakes shown": spreadSlip,
  "mistakes in doubt": [text(dotted(SLIP_IN_DOUBT)), "How many are wrong?", "Which ones?"],
  "marking the printed cells": ["Half solved", markPrinted],
  "a printed cell changed": [text(dotted(OTHER_SOLUTION)), ...against(PUZZLE)],
  "the wrong puzzle": [text(dotted(SOLUTION.toReversed())), ...against(PUZZLE)],
  "adding a puzzle": [text(dotted(OTHER_SOLUTION)), askForPuzzle, "Use this puzzle"],
  "a puzzle and its answer": [text(`${dotted(PUZZLE)}\n${dotted(SOLUTION)}`)],
  "an offer": [text(dotted(SOLUTION)), text(dotted(PUZZLE))],
  "a class": gradedClass,
  "a grid of a class": [...gradedClass, (page) => openRow(page, 2)],
  "a collection": [
    (page) => chooseFiles(page, [{ name: "collection.txt", text: (EXAMPLE.repeat(6) + TYPO).repeat(300) }]),
  ],
  "a picture with doubts": [(page) => openPicture(page, blottedSolution())],
  "a verdict on a picture": [(page) => openPicture(page, png(SOLUTION.with(40, SOLUTION[41]))), "Show the picture"],
  "a picture of a puzzle": [(page) => openPicture(page, png(PUZZLE))],
  "saved grids": [text(TYPO), text(dotted(PUZZLE)), text(dotted(SOLUTION)), text(dotted(PUZZLE.with(3, ""))), "Saved"],
  "the menu": ["Half solved", "Menu"],
  help: ["Menu", "Help"],
};

export const STATES = Object.keys(WAYS);

export async function reach(page, state) {
  await page.keyboard.press("Escape");
  await page.$eval("#new", (button) => (document.activeElement.blur(), button.click()));
  for (const step of WAYS[state]) {
    await (typeof step === "string" ? press(page, step) : step(page));
    await advised(page);
  }
}
