// What thirty students' solvers wrote for one puzzle. Each verdict is known from how the answer was made.
import { HEX, seeded, some, validCells } from "./grids.js";
import { OTHER_SOLUTION, PUZZLE, SOLUTION, dotted } from "./puzzle.js";

const CLASS_SIZE = 30;

const ALPHABETS = [HEX, HEX.map((_, rank) => String(rank + 1)), [..."ABCDEFGHIJKLMNOP"]];

const inGroups = (items, size) =>
  Array.from({ length: items.length / size }, (_, group) => items.slice(group * size, (group + 1) * size));

function framed(rows) {
  const line = (row) =>
    `| ${inGroups(row, 4)
      .map((box) => box.map((entry) => (entry || ".").padStart(2)).join(" "))
      .join(" | ")} |`;
  const rule = line(rows[0]).replace(/[^|]/g, "-").replaceAll("|", "+");
  return [rule, ...inGroups(rows, 4).flatMap((band) => [...band.map(line), rule])];
}

/** Each gives the lines for 16 rows of entries, with "" in the empty cells. */
const LAYOUTS = [
  (rows) => rows.map((row) => row.map((entry) => entry || ".").join(" ")),
  (rows) => rows.map((row) => row.join(",")),
  framed,
  (rows) => rows.map((row) => `[${row.map((entry) => `'${entry || "."}'`).join(", ")}]`),
  (rows) => rows.map((row) => row.map((entry) => entry || "_").join("\t")),
];

const STACK_TRACE = `Traceback (most recent call last):
  File "solver.py", line 88, in <module>
    print_grid(solve(read_grid(sys.argv[1])))
  File "solver.py", line 41, in solve
    if grid[row][column] == EMPTY:
IndexError: list index out of range
`;

const cellsWhere = (isGiven) => [...PUZZLE.keys()].filter((cell) => (PUZZLE[cell] !== "") === isGiven);
const [GIVEN_CELLS, OPEN_CELLS] = [cellsWhere(true), cellsWhere(false)];

const pick = (random, count, cells) => some(random, count, cells.length).map((index) => cells[index]);
const changed = (cells, change) => SOLUTION.map((entry, cell) => (cells.includes(cell) ? change(entry) : entry));
const nextEntry = (entry) => HEX[(HEX.indexOf(entry) + 1) % HEX.length];

const right = () => ({ verdict: "VALID", cells: SOLUTION });
const typo = (random) => ({ verdict: "INVALID", cells: changed(pick(random, 1, OPEN_CELLS), nextEntry) });
const changedGiven = (random) => ({ verdict: "INVALID", cells: changed(pick(random, 1, GIVEN_CELLS), nextEntry) });
const swappedGivens = () => ({ verdict: "INVALID", cells: OTHER_SOLUTION });
const anotherPuzzle = (random) => ({ verdict: "INVALID", cells: validCells(random) });
const blanksLeft = (random) => ({ verdict: "INCOMPLETE", cells: changed(pick(random, 12, OPEN_CELLS), () => "") });

/** By the student's number. Everyone else who answers is right. */
const WRONG_ANSWERS = {
  2: typo,
  4: anotherPuzzle,
  6: blanksLeft,
  8: changedGiven,
  10: typo,
  12: swappedGivens,
  15: blanksLeft,
  18: typo,
  21: anotherPuzzle,
  23: blanksLeft,
  28: changedGiven,
};

const [EMPTY_FILE, CRASH, ECHO_ONLY] = [9, 17, 26];

/** One solver in so many prints its answer only. It shares no factor with the numbers of layouts and alphabets. */
const NO_ECHO_EVERY = 4;

function outputOf(student, random) {
  const index = student - 1;
  const [layout, alphabet] = [LAYOUTS[index % LAYOUTS.length], ALPHABETS[index % ALPHABETS.length]];
  const written = (cells) => {
    const entries = cells.map((entry) => entry && alphabet[HEX.indexOf(entry)]);
    return `${layout(inGroups(entries, 16)).join("\n")}\n`;
  };
  const echo = `Puzzle:\n${written(PUZZLE)}\n`;
  if (student === EMPTY_FILE) return { text: "", rows: [{ grid: 1, verdict: "INVALID" }] };
  if (student === CRASH) return { text: STACK_TRACE, rows: [{ grid: 1, verdict: "INVALID" }] };
  if (student === ECHO_ONLY) return { text: `${echo}Solving...\n`, rows: [{ grid: 1, verdict: "INCOMPLETE" }] };

  const { verdict, cells } = (WRONG_ANSWERS[student] ?? right)(random);
  const hasEcho = student % NO_ECHO_EVERY !== 0;
  const timing = `Solved in ${random(5000) / 1000} s\nNodes visited: ${random(100_000)}\n`;
  const text = `${hasEcho ? echo : ""}Solution:\n${written(cells)}\n${timing}`;
  return { text, rows: [{ grid: hasEcho ? 2 : 1, verdict }] };
}

/**
 * The files are sorted by name, and each has one row: 16 are VALID, 10 INVALID and 4 INCOMPLETE.
 * @returns {{ puzzle: string, files: { name: string, text: string, rows: { grid: number, verdict: string }[] }[] }}
 */
export function seededClass() {
  const random = seeded(30);
  const files = Array.from({ length: CLASS_SIZE }, (_, index) => ({
    name: `student-${String(index + 1).padStart(2, "0")}.txt`,
    ...outputOf(index + 1, random),
  }));
  return { puzzle: dotted(PUZZLE), files };
}
