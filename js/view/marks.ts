// From a report to what each cell shows and says. It follows the report, and judges nothing.
import type { Cell, PencilMarks, Position, Problem, Reason } from "#glue";
import { indexOf, positionOf } from "../common/position.js";
import { BOX_SIDE, CELLS, SIDE } from "./geometry.js";
import type { Labels } from "./labels.js";

/** The rest of a longer entry is neither shown nor spoken. */
const LONGEST_SHOWN = 64;

/** With more units lit than this, shading them all would colour the whole grid. */
const MOST_SHADED = 24;

/** Everything that decides how the grid looks. */
export interface Scene {
  cells: readonly Cell[];
  problems: readonly Problem[];
  culprits: readonly Position[];
  mistakes: readonly Position[];
  doubtful: readonly Position[];
  reason: Partial<Reason>;
  labels: Labels;
  /** The cell that holds the one tab stop. */
  current: number;
  isSelected: boolean;
  /** The start of an entry in the current cell, which the owner has not been told of. */
  halfTyped: string;
  /** The cell that has just refused a key. */
  refused: number | null;
}

export interface Content {
  /** "" in an empty cell. */
  entry: string;
  /** A changed given is none: it has to be put right. */
  isGiven: boolean;
}

export interface Look extends Content {
  classes: string;
  label: string;
  pencilMarks: PencilMarks | undefined;
}

/** A given stands in for an entry that is missing. */
export function contentOf(cell: Cell | undefined): Content {
  const entry = cell?.entry ?? cell?.given ?? "";
  const shown = entry.length > LONGEST_SHOWN ? `${entry.slice(0, LONGEST_SHOWN)}…` : entry;
  return { entry: shown, isGiven: entry === cell?.given };
}

export function looks(scene: Scene): Look[] {
  const { cells, labels, halfTyped, reason } = scene;
  const lit = litUnits(scene);
  const { said, rowSaid } = sentences(scene.problems, labels);
  const culprits = new Set(scene.culprits.map(indexOf));
  const mistakes = new Set(scene.mistakes.map(indexOf));
  const doubtful = new Set(scene.doubtful.map(indexOf));
  const [blockers, blocked] = [reason.blockers, reason.blocked].map((cells) => new Set(cells?.map(indexOf)));
  const pencilled = new Map(reason.pencilMarks?.map((marks) => [indexOf(marks), marks]));
  const selected = scene.isSelected ? scene.current : -1;
  const selectedEntry = halfTyped ? "" : contentOf(cells[selected]).entry;

  return Array.from({ length: CELLS }, (_, index) => {
    const { row, column } = positionOf(index);
    const box = Math.floor((row - 1) / BOX_SIDE) * BOX_SIDE + Math.ceil(column / BOX_SIDE);
    const { entry: held, isGiven } = contentOf(cells[index]);
    const isWaiting = halfTyped !== "" && index === scene.current;
    // A half-typed entry is not judged, so it does not take on the marks of the entry that it covers.
    const isHalfTyped = isWaiting && !isGiven;
    const entry = isHalfTyped ? halfTyped : held;
    const isCulprit = !isHalfTyped && culprits.has(index);
    const isMistake = !isHalfTyped && mistakes.has(index);
    const isDoubtful = doubtful.has(index);
    const isBlocker = !isHalfTyped && blockers.has(index);
    const pencilMarks = entry === "" ? pencilled.get(index) : undefined;
    const problem = isHalfTyped ? null : (said[index] ?? rowSaid[row] ?? null);
    const classes = classNames({
      cell: true,
      given: isGiven,
      waiting: isWaiting,
      refused: index === scene.refused,
      "in-row": lit.row.has(row),
      "in-column": lit.column.has(column),
      "in-box": lit.box.has(box),
      clash: !isHalfTyped && said[index] !== undefined,
      culprit: isCulprit,
      mistake: isMistake,
      doubtful: isDoubtful,
      blocker: isBlocker,
      blocked: entry === "" && blocked.has(index),
      same: index !== selected && entry !== "" && entry === selectedEntry,
      selected: index === selected,
      crowded: lit.count > MOST_SHADED,
      top: row % BOX_SIDE === 1,
      bottom: row % BOX_SIDE === 0,
      left: column % BOX_SIDE === 1,
      right: column % BOX_SIDE === 0,
    });
    const spoken = {
      row,
      column,
      entry: entry || null,
      isGiven,
      isHalfTyped,
      isMistake,
      isCulprit,
      isDoubtful,
      isBlocker,
      candidates: pencilMarks?.candidates ?? [],
      crossedOut: pencilMarks?.crossedOut ?? [],
      problem,
    };
    return { entry, isGiven, classes, label: labels.cell(spoken), pencilMarks };
  });
}

/** Whether each column's number and then each row's is marked. They tell what a shade, or none, cannot. */
export function markedNumbers(scene: Scene): boolean[] {
  const { row, column } = litUnits(scene);
  const marked = (lit: Set<number>) => Array.from({ length: SIDE }, (_, index) => lit.has(index + 1));
  return [...marked(column), ...marked(row)];
}

function litUnits({ problems, reason }: Scene) {
  const lit = { row: new Set<number>(), column: new Set<number>(), box: new Set<number>() };
  for (const { units = [] } of [...problems, reason]) for (const { kind, number } of units) lit[kind].add(number);
  return { ...lit, count: lit.row.size + lit.column.size + lit.box.size };
}

/** The sentence for each cell, or for a row whose problem names no cell. */
function sentences(problems: readonly Problem[], labels: Labels) {
  const said: (string | undefined)[] = [];
  const rowSaid: (string | undefined)[] = [];
  for (const problem of problems) {
    const { cells, units } = problem;
    const sentence = labels.problem(problem) ?? "";
    for (const cell of cells) said[indexOf(cell)] ??= sentence;
    if (cells.length === 0 && units[0]?.kind === "row") rowSaid[units[0].number] = sentence;
  }
  return { said, rowSaid };
}

function classNames(applies: Record<string, boolean>): string {
  let names = "";
  for (const name in applies) if (applies[name]) names += ` hexadoku-${name}`;
  return names.trimStart();
}
