// The quiet line for a grid that is valid, but that the task's own judge would refuse.
import { type Report, validate } from "hexadoku-validator";
import { setText } from "../frame/dom.js";
import { gridTextOf } from "../store/state.js";
import type { Store } from "../store/store.js";
import { READING } from "../words.js";
import { JUDGE_DISAGREES } from "./verdict.js";

export function judgePanel(store: Store): void {
  store.watch(["report"], ({ report }) => setText("judge", describe(report, gridTextOf(store.state))));
}

/** The report has a note only for a text that is nearly in the task's format. */
function describe({ status, notes }: Report, text: string): string {
  const note = notes.find(({ code }) => code === JUDGE_DISAGREES);
  if (note || status !== "valid" || validate(text) === "VALID") return note?.message ?? "";
  return READING.judgeDisagrees;
}
