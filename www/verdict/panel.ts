// The banner, and what a screen reader hears of it and of the card.
import { cardOf } from "../card/order.js";
import { CARD_PARTS } from "../card/panel.js";
import { byId, setText } from "../frame/dom.js";
import type { Store } from "../store/store.js";
import { SUMMARY, VERDICT } from "../words.js";
import { bannerOf, placeOf, puzzleInForce } from "./verdict.js";

/** A screen reader hears the verdict only once typing has paused for this long. */
const PAUSE_MS = 700;

export function verdictPanel(store: Store): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  store.watch([...CARD_PARTS, "badLink", "table"], (state) => {
    const { status, word, summary } = bannerOf(state);
    byId("verdict").dataset.status = status;
    setText("word", word);
    setText("summary", summary);
    setText("in-force", puzzleInForce(state));

    clearTimeout(timer);
    timer = setTimeout(() => {
      const [place, isSilent] = [placeOf(state), status === "empty" && !state.showsTable];
      setText("spoken-verdict", isSilent ? "" : `${place && `${place}: `}${word}. ${summary}`);
      const { lead = "", detail = "" } = cardOf(state) ?? {};
      setText("spoken-card", `${lead} ${detail}`.trim());
    }, PAUSE_MS);
  });
}

/** The HTML says that the checker could not load, which is true only as long as no script runs. */
export function showLoading(): void {
  setText("word", VERDICT.loading);
  setText("summary", "");
}

export function showFailure(error: unknown): void {
  byId("verdict").dataset.status = "failed";
  byId("verdict").setAttribute("role", "alert");
  setText("word", VERDICT.notLoaded);
  setText("summary", SUMMARY.notLoaded(error instanceof Error ? error.message : String(error)));
}
