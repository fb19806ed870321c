// Has the worker search whatever is on the page, so that typing never waits for it.
import { type State, gridTextOf, nextSearch } from "../store/state.js";
import type { Store } from "../store/store.js";
import type { JobRunner } from "../worker/jobs.js";
import { HINTS } from "../words.js";

export function searchInBackground(store: Store, background: JobRunner): void {
  let isBusy = false;
  let hasFailed = false;

  /** Reports that come and go while the worker is busy are never searched. */
  async function catchUp(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    for (let job; (job = nextSearch(store.state));) {
      const { report, draft, advice } = store.state;
      const grid = { ...draft, text: gridTextOf(store.state) };
      let found: Partial<State>;
      try {
        if (job === "countSolutions") found = { puzzleOutcome: await background.run(job, grid) };
        else found = withOutlook({ ...advice, ...(await background.run(job, grid)) });
      } catch {
        if (!hasFailed) store.say(HINTS.noSearch);
        hasFailed = true;
        found = { ...withOutlook({}), puzzleOutcome: "unknown" };
      }
      if (store.state.report === report) store.update(found);
    }
    isBusy = false;
  }

  store.watch(["report", "advice", "asked"], () => void catchUp());
}

function withOutlook(advice: NonNullable<State["advice"]>): Partial<State> {
  return { advice, outlook: advice.completion?.outcome ?? null };
}
