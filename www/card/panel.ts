// Draws the card.
import type { Problem } from "hexadoku-validator";
import { showProblems } from "../findings/card.js";
import { button, byId, element, onClick, setText, show } from "../frame/dom.js";
import { showPiece } from "../picture/photo-panel.js";
import { isBeingAsked } from "../picture/unconfirmed.js";
import type { Services } from "../services.js";
import { type State, isSearching } from "../store/state.js";
import type { Store } from "../store/store.js";
import { FINDINGS } from "../words.js";
import { MARK_PRINTED } from "./actions.js";
import type { Action, Card } from "./card.js";
import { cardOf } from "./order.js";

/** All that a card may depend on. */
export const CARD_PARTS: (keyof State)[] = [
  "report",
  "advice",
  "outlook",
  "puzzleOutcome",
  "asked",
  "chosen",
  "selected",
  "picture",
  "questions",
  "isMarkingPrinted",
  "showsTable",
];

export function cardPanel(store: Store, services: Services): void {
  const frame = byId("card");
  let card: Card | null = null;

  /** From the top of the page, the card is in view together with any cell. */
  function take(action: Action | undefined): void {
    scrollTo(0, 0);
    action?.act(store, services);
  }

  function drawActions(actions: Action[]): void {
    const row = byId("actions");
    for (const old of row.querySelectorAll("button")) if (!actions.some(({ id }) => id === old.id)) old.remove();
    actions.forEach(({ id, label }, index) => {
      const act = () => take(card?.actions.find((action) => action.id === id));
      const drawn = document.getElementById(id) ?? Object.assign(button(label, act), { id });
      if (row.children[index] !== drawn) row.insertBefore(drawn, row.children[index] ?? null);
      setText(id, label);
      drawn.className = index === 0 ? "primary" : "";
    });
  }

  let drawnRules: readonly Problem[] = [];
  function drawRules(rules: readonly Problem[], chosen: State["chosen"]): void {
    show("rules", rules.length > 0);
    setText("rules-title", FINDINGS.rules(rules.length));
    if (rules.length !== drawnRules.length || rules.some((rule, index) => rule !== drawnRules[index])) {
      const toggle = (rule: Problem) =>
        showProblems(store, isOnly(rule, store.state.chosen) ? null : [rule], card?.cell ?? null);
      byId("problems").replaceChildren(
        ...rules.map((rule) =>
          element(
            "li",
            button(rule.message, () => toggle(rule)),
          ),
        ),
      );
    }
    drawnRules = rules;
    byId("problems")
      .querySelectorAll("button")
      .forEach((line, index) => line.setAttribute("aria-pressed", String(isOnly(rules[index], chosen))));
  }

  store.watch(CARD_PARTS, (state) => {
    const hadFocus = frame.contains(document.activeElement);
    card = cardOf(state);
    frame.setAttribute("aria-busy", String(isSearching(state) || (isBeingAsked(state) && !state.questions)));
    show("card", card !== null);
    setText("lead", card?.lead ?? "");
    setText("detail", card?.detail ?? "");
    setText("note", card?.note ?? "");
    setText("position", card?.position ?? "");
    drawActions(card?.actions ?? []);
    drawRules(card?.rules ?? [], state.chosen);
    showPiece(state, state.selected ?? card?.cell ?? null);
    const hasGrid = card !== null && state.report.status !== "unreadable" && !state.draft.unconfirmed;
    show("printed", hasGrid && !state.isMarkingPrinted && !card?.actions.includes(MARK_PRINTED));
    // It does not go to the next button, so that a key which is held takes one step only.
    if (hadFocus && !frame.contains(document.activeElement)) frame.focus({ preventScroll: true });
  });
  store.watch(["identity"], () => byId("rules").removeAttribute("open"));
  store.watch(["focus"], ({ focus }) => focus?.on === "card" && frame.focus({ preventScroll: true }));
  byId("rules").addEventListener("toggle", () => byId("problems").scrollIntoView({ block: "nearest" }));
  onClick("printed", () => take(MARK_PRINTED));
  addEventListener("keydown", ({ key }) => key === "Escape" && store.update({ chosen: null }));
}

function isOnly(rule: Problem, chosen: State["chosen"]): boolean {
  return chosen?.length === 1 && chosen[0] === rule;
}
