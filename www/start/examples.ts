import { complete, setCell, toTaskFormat } from "hexadoku-validator";
import { EMPTY_BOARD } from "../../js/common/puzzle.js";
import valid from "../example.txt?raw";
import type { Draft } from "../store/draft.js";
import { START } from "../words.js";
import puzzle from "./puzzle.txt?raw";
import unfinished from "./unfinished.txt?raw";

/** A slip has spread to three cells of column 16, and breaks no rule yet. */
export const HALF_SOLVED = { text: unfinished, puzzle };

export const solutionOfExample = () => complete(puzzle).cells!;

export const EXAMPLES: Record<string, () => Partial<Draft>> = {
  [START.typo]: () => ({ text: setCell(toTaskFormat(solutionOfExample()), { row: 5, column: 9 }, "7") }),
  [START.unfinished]: () => HALF_SOLVED,
  [START.task]: () => ({ text: valid }),
};

/** In the task's format if that can spell the entries, so that the task's judge takes the finished grid too. */
export function emptyGrid(entries: readonly string[]): Pick<Draft, "text" | "entries"> {
  try {
    return { text: toTaskFormat(EMPTY_BOARD, { entries }), entries };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const blank = [".", "-", "_", "?"].find((mark) => !entries.includes(mark)) ?? "null";
    return { text: `${Array(16).fill(blank).join(" ")}\n`.repeat(16), entries };
  }
}

/** A new grid begins with the list of its characters, which has to change with its entries. */
export function withListOf(entries: readonly string[] | undefined, draft: Draft): string {
  const listOf = (entries: readonly string[]) => `${emptyGrid(entries).text.split("\n")[0]}\n`;
  if (!draft.entries || draft.entries === entries) return draft.text;
  const list = listOf(draft.entries);
  const hasList = /\w/.test(list) && draft.text.startsWith(list) && draft.text.trim().split("\n").length > 16;
  return hasList ? (entries ? listOf(entries) : "") + draft.text.slice(list.length) : draft.text;
}
