// The grid and its pad.
import { GridView } from "hexadoku-validator/view";
import { findingsOf, involves, problemsOf, withUnitsToLight } from "../findings/findings.js";
import { byId } from "../frame/dom.js";
import { PHONE } from "../frame/screens.js";
import { wasTouched } from "../frame/taps.js";
import { shownMistakes } from "../hints/hints.js";
import { shownReason } from "../hints/step.js";
import { isEmpty } from "../store/draft.js";
import type { State } from "../store/state.js";
import type { Store } from "../store/store.js";

/** Any screen that takes a finger, and any that is as small as a phone's. */
const SCREENS_WITH_PAD = `(any-pointer: coarse), ${PHONE}`;

export function gridPanel(store: Store): void {
  /** An empty page has no alphabet yet, so the first touch of its grid asks for one. */
  function startIfEmpty(): void {
    if (isEmpty(store.state.draft)) store.update({ dialog: "new-grid" });
  }

  const view = new GridView(byId("grid"), {
    onSelect: (selected) => store.update({ selected }),
    onEdit(at, entry) {
      startIfEmpty();
      if (store.state.dialog || !store.edit([{ ...at, entry }])) draw(store.state);
    },
    onUndo: () => store.step("undo"),
  });
  byId("grid").addEventListener("click", startIfEmpty);
  // A 1 that waits for a second digit goes in when the focus leaves, which a reload does not make it do.
  addEventListener("pagehide", () => byId("grid").querySelector<HTMLElement>(":focus")?.blur());

  function draw(state: State): void {
    const { report, chosen } = state;
    const problems = (chosen ?? problemsOf(state)).map(withUnitsToLight);
    const culprits = (state.advice?.repair?.changes ?? []).filter((at) => !chosen || involves(chosen, at));
    view.render(report, { problems, culprits, mistakes: shownMistakes(state), reason: shownReason(state) });
    byId("grid").classList.toggle("has-problems", problems.length > 0);
  }

  const wantsPad = matchMedia(SCREENS_WITH_PAD);
  function configure(): void {
    const entries = store.state.alphabet;
    const pad = wantsPad.matches && entries !== null;
    view.configure({ entries, pad });
    document.documentElement.classList.toggle("has-pad", pad);
  }
  wantsPad.addEventListener("change", configure);
  store.watch(["alphabet"], configure);
  store.watch(["report", "advice", "chosen", "asked"], draw);
  store.watch(["selected", "chosen", "report", "advice"], (state) => {
    // Among several mistakes, the frame shows which one the card speaks of.
    const findings = state.selected || state.chosen || state.isMarkingPrinted ? [] : findingsOf(state);
    view.select(state.selected ?? (findings.length > 1 ? findings[0].culprit : null));
  });
  store.watch(["focus"], ({ focus, alphabet }) => {
    // Only with a pad does the grid take the focus without raising a phone's keyboard.
    if (focus?.on === "grid" && (alphabet || !wasTouched())) view.focus();
  });
}
