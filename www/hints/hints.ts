// What may be told of an unfinished grid. The searches know more, and only this file lets any of it out.
import { type Position, quoteEntry } from "hexadoku-validator";
import { indexOf, isSameCell, positionOf } from "../../js/common/position.js";
import { PUZZLE_WOULD_SETTLE, counted, describeMistakes } from "../../js/common/suggestion.js";
import type { Edit } from "../store/edits.js";
import { type State, isSearching } from "../store/state.js";

/** The steps that can be offered, by the ids of their controls. */
export const OFFERS = ["ask-count", "ask-which", "take-out", "ask-hint", "give-up"] as const;

export interface Help {
  title: string;
  /** To the last question. */
  answer: string;
  offers: (typeof OFFERS)[number][];
  marked: readonly Position[];
}

/** `null` where there is nothing to tell: the grid is full, has several solutions, or its puzzle has none. */
export function helpOf(state: State): Help | null {
  const { outlook, advice, puzzleOutcome } = state;
  if (outlook === "unique") {
    return { title: "Stuck?", answer: describeHint(state), offers: ["ask-hint", "give-up"], marked: [] };
  }
  if (outlook !== "none" || puzzleOutcome === "none" || advice?.mistakes?.outcome === "not-applicable") return null;
  const marked = shownMistakes(state);
  const { answer, offers } = nextStep(state, marked.length);
  // One guess of several may be a printed entry.
  if (marked.length > 0 && advice?.mistakes?.outcome === "unique") offers.push("take-out");
  return { title: "Where did I go wrong?", answer: describeHint(state) || answer, offers, marked };
}

function nextStep({ asked, advice, draft }: State, marked: number): Pick<Help, "answer" | "offers"> {
  const mistakes = advice?.mistakes;
  const areAllMarked = marked > 0 && marked === (mistakes?.cells.length ?? marked);
  if (!asked.count && !areAllMarked) return { answer: "", offers: ["ask-count"] };
  if (!mistakes) return { answer: "Looking…", offers: [] };

  const isSure = mistakes.outcome === "unique";
  const remedy = isSure || draft.puzzle !== undefined ? "" : ` ${PUZZLE_WOULD_SETTLE}`;
  if (!areAllMarked) {
    return { answer: describeMistakes(mistakes) + remedy, offers: mistakes.cells.length > 0 ? ["ask-which"] : [] };
  }
  if (!isSure) return { answer: `This is one possibility of several.${remedy}`, offers: [] };
  const answer = `${counted(marked, "wrong entry is", "wrong entries are")} marked.`;
  if (advice.solution) return { answer, offers: ["ask-hint", "give-up"] };
  return { answer, offers: mistakes.cells.some(({ right }) => right !== null) ? ["ask-hint"] : [] };
}

/** The answer to "Which ones?", without what they should be. */
export function wrongCells({ advice }: State): Position[] {
  return (advice?.mistakes?.cells ?? []).map(({ row, column }) => ({ row, column }));
}

/** The cells that were shown as wrong, and still are. */
export function shownMistakes(state: State): readonly Position[] {
  const { asked, advice } = state;
  if (isSearching(state)) return asked.cells;
  return asked.cells.filter((at) => advice?.mistakes?.cells.some((mistake) => isSameCell(mistake, at)));
}

/** What the cell that was asked about should be. */
function describeHint({ asked: { hint }, advice, report }: State): string {
  if (!hint || !advice) return "";
  const place = `Row ${hint.row}, column ${hint.column}`;
  const { entry, given } = report.cells[indexOf(hint)];
  if (given !== null && (entry ?? given) === given) return `${place} is a given.`;
  const mistake = advice.mistakes?.cells.find((cell) => isSameCell(cell, hint));
  const right = mistake?.right ?? advice.solution?.[indexOf(hint)];
  if (right === undefined) return `${place} can hold more than one entry.`;
  return entry !== null && !mistake
    ? `${place} is ${quoteEntry(entry)}, which is right.`
    : `${place} should be ${quoteEntry(right)}.`;
}

/** A given that was changed comes back, and any other wrong entry goes. */
export function removals(state: State): Edit[] {
  return shownMistakes(state).map((at) => ({ ...at, entry: state.report.cells[indexOf(at)].given ?? null }));
}

/** The edits that finish the grid. Entries that are right stay as they were written. */
export function solvingEdits({ advice, report }: State): Edit[] {
  const wrong = new Set(advice?.mistakes?.cells.map(indexOf));
  return (advice?.solution ?? []).flatMap((entry, cell) =>
    report.cells[cell].entry === null || wrong.has(cell) ? { ...positionOf(cell), entry } : [],
  );
}
