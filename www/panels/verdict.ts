// The banner, and what a screen reader hears of it.
import { describeRepair } from "../../common/suggestion.js";
import { byId, onClick, setAvailable, setText, show } from "../dom.js";
import type { Store } from "../store.js";
import { verdictOf } from "../verdict.js";

/** A screen reader hears the verdict only once typing has paused for this long. */
const PAUSE_MS = 700;

export function verdictPanel(store: Store): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  store.watch(["report", "advice", "outlook", "puzzleOutcome", "badLink"], (state) => {
    const { report, gridIndex, advice } = state;
    const { status, word, summary } = verdictOf(state);
    byId("verdict").dataset.status = status;
    setText("word", word);
    setText("summary", summary);

    const count = report?.gridCount ?? 1;
    const step = count > 1 ? `Grid ${gridIndex + 1} of ${count}` : "";
    show("stepper", count > 1);
    setText("step", step);
    setAvailable("previous", gridIndex > 0);
    setAvailable("next", gridIndex + 1 < count);

    clearTimeout(timer);
    const spoken = [step && `${step}:`, `${word}.`, summary, advice?.repair && describeRepair(advice.repair)];
    timer = setTimeout(
      () => setText("announcer", status === "empty" ? "" : spoken.filter(Boolean).join(" ")),
      PAUSE_MS,
    );
  });
  onClick("previous", () => store.showGrid(store.state.gridIndex - 1));
  onClick("next", () => store.showGrid(store.state.gridIndex + 1));
}

export function showFailure(error: unknown): void {
  byId("verdict").dataset.status = "failed";
  byId("verdict").setAttribute("role", "alert");
  setText("word", "Not loaded");
  setText("summary", `The checker could not load. ${error instanceof Error ? error.message : error}`);
}
