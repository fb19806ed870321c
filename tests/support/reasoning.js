// Checks a hint from its stated reasons alone. It shares nothing with the code that finds one.
import assert from "node:assert/strict";

export const FILLINGS = ["last-cell", "last-place", "last-entry"];
export const ELIMINATIONS = [
  "locked-in-line",
  "locked-in-box",
  "naked-pair",
  "hidden-pair",
  "naked-triple",
  "hidden-triple",
];

const ALL_CELLS = [...Array(256).keys()];
const NUMBER_OF = {
  row: (cell) => (cell >> 4) + 1,
  column: (cell) => (cell & 15) + 1,
  box: (cell) => (cell >> 6) * 4 + ((cell & 15) >> 2) + 1,
};
const UNITS = Object.entries(NUMBER_OF).flatMap(([kind, numberOf]) =>
  Array.from({ length: 16 }, (_, at) => ({
    kind,
    number: at + 1,
    cells: ALL_CELLS.filter((cell) => numberOf(cell) === at + 1),
  })),
);
const PEERS = ALL_CELLS.map((cell) => UNITS.flatMap(({ cells }) => (cells.includes(cell) ? cells : [])));

export const cellOf = ({ row, column }) => 16 * (row - 1) + column - 1;
const cellsOf = ({ kind, number }) => UNITS.find((unit) => unit.kind === kind && unit.number === number).cells;
const sizeOf = (technique) => (technique.endsWith("pair") ? 2 : technique.endsWith("triple") ? 3 : 1);

/** For each cell, a list of what it can be. */
export function candidatesOf(board, alphabet) {
  const fits = (cell) => (entry) => PEERS[cell].every((peer) => board[peer] !== entry);
  return board.map((entry, cell) => (entry ? [] : alphabet.filter(fits(cell))));
}

/** The candidates that are left after a reason, or `null` if it does not hold. */
function after(marks, board, { technique, cells: positions, units, entries }) {
  const [cells, [unit, other]] = [positions.map(cellOf), units.map(cellsOf)];
  const rest = unit.filter((cell) => !cells.includes(cell));
  const isOwn = (entry) => entries.includes(entry);
  const crossedOut = (where, isGone) =>
    marks.map((list, cell) => (where.includes(cell) ? list.filter((entry) => !isGone(entry)) : list));
  const isWellFormed =
    cells.every((cell) => unit.includes(cell) && !board[cell]) && !unit.some((cell) => isOwn(board[cell]));
  if (!isWellFormed || new Set(entries).size !== sizeOf(technique)) return null;
  const fitOnlyThere = rest.every((cell) => !marks[cell].some(isOwn));
  if (technique.startsWith("locked")) {
    const isBoxFirst = technique === "locked-in-line";
    const holds =
      fitOnlyThere && units[isBoxFirst ? 0 : 1].kind === "box" && cells.every((cell) => other.includes(cell));
    return holds
      ? crossedOut(
          other.filter((cell) => !unit.includes(cell)),
          isOwn,
        )
      : null;
  }
  if (new Set(cells).size !== entries.length) return null;
  if (technique === "last-cell") return rest.every((cell) => board[cell]) ? marks : null;
  if (technique === "last-place" || technique.startsWith("hidden")) {
    return fitOnlyThere ? crossedOut(cells, (entry) => !isOwn(entry)) : null;
  }
  assert.ok(technique === "last-entry" || technique.startsWith("naked"), technique);
  return cells.every((cell) => marks[cell].every(isOwn)) ? crossedOut(rest, isOwn) : null;
}

const holds = (marks, board, reasons) =>
  reasons.reduce((left, reason) => left && after(left, board, reason), marks) !== null;

/** The reasons prove the cell, and none of them is spare. */
export function assertProven(board, marks, { cell, entry, unit, reasons }) {
  const last = reasons.at(-1);
  assert.deepEqual([last.cells, last.entries, last.units], [[cell], [entry], [unit]]);
  assert.ok(
    FILLINGS.includes(last.technique) &&
      reasons.slice(0, -1).every(({ technique }) => ELIMINATIONS.includes(technique)),
  );
  assert.ok(holds(marks, board, reasons), "a reason does not hold");
  for (let index = 0; index + 1 < reasons.length; index++) {
    assert.ok(!holds(marks, board, reasons.toSpliced(index, 1)), "a reason is spare");
  }
}

/** What is drawn for a reason is enough to see it: each way that it rules out is ringed, or was crossed out. */
export function assertShown(board, marks, reasons) {
  const crossed = new Set();
  for (const { technique, cells, units, entries, blockers, pencilMarks } of reasons) {
    const [own, unit] = [cells.map(cellOf), cellsOf(units[0])];
    const drawn = pencilMarks.flatMap((at) => at.crossedOut.map((entry) => `${cellOf(at)} ${entry}`));
    const lacking = [...new Set(marks.flat())].filter((entry) => unit.every((cell) => board[cell] !== entry));
    const isNaked = /naked|last-entry|last-cell/.test(technique);
    for (const cell of unit.filter((cell) => !board[cell] && own.includes(cell) === isNaked)) {
      for (const entry of lacking.filter((entry) => entries.includes(entry) !== isNaked)) {
        const isRinged = blockers
          .map(cellOf)
          .some((blocker) => board[blocker] === entry && PEERS[cell].includes(blocker));
        const mark = `${cell} ${entry}`;
        assert.ok(isRinged || (crossed.has(mark) && drawn.includes(mark)), `nothing shows ${mark}`);
      }
    }
    drawn.forEach((mark) => crossed.add(mark));
  }
}

/** The easiest way to fill any cell, or `undefined`. */
function easiestFilling(marks) {
  const emptyIn = ({ cells }) => cells.filter((cell) => marks[cell].length > 0);
  const hasLonePlace = ({ cells }) => {
    const all = cells.flatMap((cell) => marks[cell]);
    return all.some((entry) => all.indexOf(entry) === all.lastIndexOf(entry));
  };
  if (UNITS.some((unit) => emptyIn(unit).length === 1)) return "last-cell";
  if (UNITS.some(hasLonePlace)) return "last-place";
  return marks.some(({ length }) => length === 1) ? "last-entry" : undefined;
}

function choices(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => choices(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

/** Whatever might be a reason with this technique. `after` decides. */
function guesses(marks, technique) {
  const at = (cell) => ({ row: NUMBER_OF.row(cell), column: NUMBER_OF.column(cell) });
  return UNITS.flatMap((unit) =>
    choices([...new Set(unit.cells.flatMap((cell) => marks[cell]))], sizeOf(technique)).flatMap((entries) => {
      const isOwn = (entry) => entries.includes(entry);
      const fits = (list) => list.some(isOwn) && (!technique.startsWith("naked") || list.every(isOwn));
      const cells = unit.cells.filter((cell) => fits(marks[cell]));
      const guess = { technique, entries, cells: cells.map(at), units: [unit] };
      if (!technique.startsWith("locked")) return cells.length === entries.length ? [guess] : [];
      const others = UNITS.filter((other) => other !== unit && cells.every((cell) => other.cells.includes(cell)));
      return others.map((other) => ({ ...guess, units: [unit, other] }));
    }),
  );
}

/** Whether these eliminations, used as often as they help, uncover any cell. */
function reach(marks, board, techniques) {
  for (let count; count !== (count = marks.flat().length) && !easiestFilling(marks);) {
    for (const guess of techniques.flatMap((technique) => guesses(marks, technique)))
      marks = after(marks, board, guess) ?? marks;
  }
  return easiestFilling(marks) !== undefined;
}

/** No easier technique than the hardest of these would have filled any cell. With no reasons, none at all. */
export function assertEasiest(board, marks, reasons) {
  if (reasons.length === 1) return assert.equal(reasons[0].technique, easiestFilling(marks));
  const hardest = Math.max(...reasons.map(({ technique }) => ELIMINATIONS.indexOf(technique)));
  assert.ok(
    !reach(marks, board, reasons.length > 0 ? ELIMINATIONS.slice(0, hardest) : ELIMINATIONS),
    "an easier way exists",
  );
}
