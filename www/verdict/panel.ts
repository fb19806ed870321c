// The banner, and what a screen reader hears of it.
import { describeRepair } from "../../js/common/suggestion.js";
import { byId, setText } from "../frame/dom.js";
import type { Store } from "../store/store.js";
import { bannerOf, placeOf, puzzleInForce } from "./verdict.js";

/** A screen reader hears the verdict only once typing has paused for this long. */
const PAUSE_MS = 700;

export function verdictPanel(store: Store): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  store.watch(["report", "advice", "outlook", "puzzleOutcome", "badLink", "table", "showsTable"], (state) => {
    const { status, word, summary } = bannerOf(state);
    byId("verdict").dataset.status = status;
    setText("word", word);
    setText("summary", summary);
    setText("in-force", puzzleInForce(state));

    clearTimeout(timer);
    const [place, repair] = [placeOf(state), state.showsTable ? undefined : state.advice?.repair];
    const spoken = [place && `${place}:`, `${word}.`, summary, repair && describeRepair(repair)];
    const isSilent = status === "empty" && !state.showsTable;
    timer = setTimeout(() => setText("announcer", isSilent ? "" : spoken.filter(Boolean).join(" ")), PAUSE_MS);
  });
}

/** The HTML says that the checker could not load, which is true only as long as no script runs. */
export function showLoading(): void {
  setText("word", "Loading");
  setText("summary", "");
}

export function showFailure(error: unknown): void {
  byId("verdict").dataset.status = "failed";
  byId("verdict").setAttribute("role", "alert");
  setText("word", "Not loaded");
  setText("summary", `The checker could not load. ${error instanceof Error ? error.message : error}`);
}
