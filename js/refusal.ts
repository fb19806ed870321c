import type { ProblemCode, Report } from "./types.js";

/** The report on an input that never reaches the reader. */
export function refusal(code: ProblemCode, message: string): Report {
  const problems = [{ code, message, cells: [], units: [], entry: null, missing: [], span: null }];
  return {
    status: "unreadable",
    cells: [],
    problems,
    truncated: false,
    notes: [],
    entries: [],
    gridCount: 1,
    span: null,
  };
}

export function tooLarge(): Report {
  return refusal("text-too-large", "The text is larger than the limit of 32 MB. Split it into smaller parts.");
}

export function puzzleTooLarge(): Report {
  return refusal("bad-puzzle", "The puzzle is larger than the limit of 32 MB.");
}
