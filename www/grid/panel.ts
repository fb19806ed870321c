// The grid and its pad.
import type { Position } from "hexadoku-validator";
import { GridView } from "hexadoku-validator/view";
import { indexOf } from "../../js/common/position.js";
import { changesOf, findingsOf, involves, problemsOf, withUnitsToLight } from "../findings/findings.js";
import { byId } from "../frame/dom.js";
import { PHONE } from "../frame/screens.js";
import { wasTouched } from "../frame/taps.js";
import { shownMistakes } from "../hints/hints.js";
import { confirming, isUnconfirmed, nextUnconfirmed, unconfirmedCells } from "../picture/unconfirmed.js";
import { isEmpty } from "../store/draft.js";
import type { State } from "../store/state.js";
import type { Store } from "../store/store.js";

/** Any screen that takes a finger, and any that is as small as a phone's. */
const SCREENS_WITH_PAD = `(any-pointer: coarse), ${PHONE}`;

const LAST_CELL = 255;

export function gridPanel(store: Store): void {
  /** An empty page has no alphabet yet, so the first touch of its grid asks for one. */
  function startIfEmpty(): void {
    if (isEmpty(store.state.draft)) store.update({ dialog: "new-grid" });
  }

  /** Moving on from this cell leads to the next unconfirmed one, so that each takes one key. */
  let justConfirmed: Position | null = null;

  const view = new GridView(byId("grid"), {
    onSelect(at) {
      const isOnward = justConfirmed && indexOf(at) === Math.min(LAST_CELL, indexOf(justConfirmed) + 1);
      const next = isOnward ? nextUnconfirmed(store.state, justConfirmed) : undefined;
      justConfirmed = null;
      store.update({ selected: next ?? at });
    },
    onEdit(at, entry) {
      startIfEmpty();
      if (isUnconfirmed(store.state, at)) justConfirmed = at;
      if (store.state.dialog || !store.edit([{ ...at, entry }])) draw(store.state);
    },
    onUndo: () => store.step("undo"),
  });
  byId("grid").addEventListener("click", startIfEmpty);
  // A 1 that waits for a second digit goes in when the focus leaves, which a reload does not make it do.
  addEventListener("pagehide", () => byId("grid").querySelector<HTMLElement>(":focus")?.blur());
  // This hears the key before the view moves on.
  byId("grid").addEventListener("keydown", confirmOnEnter, { capture: true });
  // An arrow or a click goes where it is aimed.
  const forget = () => (justConfirmed = null);
  byId("grid").addEventListener("keydown", ({ key }) => key.startsWith("Arrow") && forget(), { capture: true });
  byId("grid").querySelector("[role=grid]")!.addEventListener("pointerdown", forget);

  function confirmOnEnter({ key, repeat, target }: KeyboardEvent): void {
    const { selected } = store.state;
    // On the pad, Enter presses a key. And a key that is held must not confirm cells unseen.
    if (key !== "Enter" || repeat || target instanceof HTMLButtonElement) return;
    if (!selected || !isUnconfirmed(store.state, selected)) return;
    justConfirmed = selected;
    store.change(confirming(store.state, [selected]));
  }

  function draw(state: State): void {
    const { report, chosen } = state;
    const problems = (chosen ?? problemsOf(state)).map(withUnitsToLight);
    const culprits = changesOf(state).filter((at) => !chosen || involves(chosen, at));
    const [mistakes, doubtful] = [shownMistakes(state), unconfirmedCells(state)];
    view.render(report, { problems, culprits, mistakes, doubtful });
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
  store.watch(["selected", "report", "advice"], (state) => {
    // Among several mistakes, the frame shows which one the card speaks of.
    const findings = state.selected || state.isMarkingPrinted ? [] : findingsOf(state);
    view.select(state.selected ?? (findings.length > 1 ? findings[0].culprit : null));
  });
  store.watch(["focus"], ({ focus, alphabet }) => {
    // Only with a pad does the grid take the focus without raising a phone's keyboard.
    if (focus?.on === "grid" && (alphabet || !wasTouched())) view.focus();
  });
}
