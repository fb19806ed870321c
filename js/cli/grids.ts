// Which grids of a file get advice.
import type { Answer } from "../common/answers.js";
import { lacksAnswer } from "../common/pairs.js";
import { type Advice, adviceOn } from "./advice.js";

/** A search can take a second, so a large collection gets advice on its first grids only. */
export const MOST_ADVISED = 20;

export interface Grid extends Answer {
  /** `null` for a valid grid, for a puzzle with no answer, and after `MOST_ADVISED` others. */
  advice: Advice | null;
}

/** Gives a way to add the advice to each grid of one file, in turn. */
export function adviser(fileText: string, reveal: boolean): (answer: Answer) => Grid {
  let advised = 0;
  return (answer) => {
    const { report, options } = answer;
    const isAdvised = report.status !== "valid" && !lacksAnswer(report) && advised++ < MOST_ADVISED;
    return { ...answer, advice: isAdvised ? adviceOn(report, fileText, options, reveal) : null };
  };
}
