// On paper nothing is selected and nothing can be unfolded, so the problems get a plain list of their own.
import { findingsOf, problemsOf, sentenceOf } from "../findings/findings.js";
import { byId, element, onClick } from "../frame/dom.js";
import type { State } from "../store/state.js";
import type { Store } from "../store/store.js";
import { FINDINGS } from "../words.js";

/** As many as fit on one sheet under the grid. */
const MOST_PRINTED = 12;

export function printPanel(store: Store): void {
  let onScreen: Pick<State, "selected" | "chosen"> | undefined;
  onClick("print", () => print());
  addEventListener("beforeprint", () => {
    const { selected, chosen, report } = store.state;
    onScreen ??= { selected, chosen };
    const problems = problemsOf(store.state);
    store.update({ selected: null, chosen: problems });
    const { state } = store;
    const lines = problems.slice(0, MOST_PRINTED).map(({ message }) => message);
    const rest = problems.length - lines.length;
    // A few mistakes are told on the screen with their right entries.
    if (state.advice?.isSecret === false && state.advice.repair?.changes.length)
      lines.unshift(...findingsOf(state).map((finding) => sentenceOf(finding, state)));
    if (rest > 0) lines.push(FINDINGS.leftOut(rest, report.truncated));
    byId("printed-problems").replaceChildren(...[...new Set(lines)].map((line) => element("li", line)));
  });
  addEventListener("afterprint", () => {
    store.update({ ...onScreen });
    onScreen = undefined;
    byId("printed-problems").replaceChildren();
  });
}
