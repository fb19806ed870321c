// Runs `repair` and `complete` in a worker, so that typing never waits for them.
import type { Report } from "hexadoku-validator";
import type { Advice, Store } from "./store.js";
import type { Question } from "./worker.js";

export function searchInBackground(store: Store, script: HTMLScriptElement): void {
  /** The report that the worker is busy with. Reports that come and go meanwhile are never searched. */
  let asked: Report | null = null;
  let worker: Worker | undefined;

  function ask(): void {
    const { report, draft, advice } = store.state;
    if (asked || advice || (report?.status !== "invalid" && report?.status !== "incomplete")) return;
    if (!worker) return store.update({ advice: {} });
    asked = report;
    worker.postMessage({
      draft: { ...draft, text: store.gridText() },
      isUnfinished: report.status === "incomplete",
    } satisfies Question);
  }

  function answer(advice: Advice): void {
    const isCurrent = asked === store.state.report;
    asked = null;
    if (isCurrent) store.update({ advice });
    ask();
  }

  function giveUp(): void {
    worker = undefined;
    store.say("Fixes cannot be suggested, because this browser did not start the search. Checking still works.");
    answer({});
  }

  try {
    // It starts at once, because a new release may take this script out of the cache.
    worker = new Worker(script.src || URL.createObjectURL(new Blob([script.text], { type: "text/javascript" })));
    worker.onmessage = ({ data }: MessageEvent<Advice>) => answer(data);
    worker.onerror = giveUp;
  } catch {
    giveUp();
  }
  store.watch(["report"], ask);
}
