// The mistakes that are in plain sight, each with the problems that it causes, and the fix for a full grid.
import type { Position, Problem, Repair } from "hexadoku-validator";
import { PUZZLE_WOULD_SETTLE, counted, describeRepair } from "../../js/common/suggestion.js";
import { button, byId, element, keepingFocus, setText } from "../frame/dom.js";
import { isUnconfirmed } from "../picture/unconfirmed.js";
import type { State } from "../store/state.js";
import type { Store } from "../store/store.js";
import { type Finding, findingsOf, headingOf } from "./findings.js";

/** Past so many findings with their rules, or so many of one line each, the rest are folded away. */
const MOST_IN_FULL = 3;
const MOST_LINES = 10;

export function findingsPanel(store: Store): void {
  const choosers = new Map<HTMLElement, readonly Problem[]>();
  const isChosen = (problems: readonly Problem[]) =>
    store.state.chosen?.length === problems.length &&
    problems.every((problem) => store.state.chosen?.includes(problem));

  function chooser(label: string, problems: readonly Problem[], culprit: Position | null): HTMLElement {
    const created = button(label, () => {
      store.update({ chosen: isChosen(problems) || problems.length === 0 ? null : problems, selected: culprit });
      if (store.state.advice?.repair) store.update({ asked: { ...store.state.asked, hint: culprit } });
      store.focus(culprit ? "grid" : "text");
    });
    created.setAttribute("aria-pressed", String(isChosen(problems)));
    choosers.set(created, problems);
    return created;
  }

  function item(finding: Finding, heading: string | null, isBrief: boolean): HTMLElement {
    const { problems, culprit } = finding;
    if (heading !== null && isBrief) return element("li", chooser(heading, problems, culprit));
    const beneath = problems.map((problem) => element("li", chooser(problem.message, [problem], culprit)));
    const lead = heading === null ? [] : [chooser(heading, problems, culprit)];
    return element("li", ...lead, ...(beneath.length > 0 ? [element("ul", ...beneath)] : []));
  }

  /** Its items are made when it is first opened, since there may be hundreds. */
  function folded(count: number, items: () => HTMLElement[]): HTMLElement {
    const details = element("details", element("summary", `${count} more`));
    const fill = () => details.childElementCount > 1 || details.append(element("ul", ...items()));
    details.addEventListener("toggle", fill);
    // It stays open while its lines are being chosen.
    details.open = store.state.asked.hint !== null && byId("problems").querySelector("details[open]") !== null;
    if (details.open) fill();
    return element("li", details);
  }

  function fix(repair: Repair, hasPuzzle: boolean): HTMLElement[] {
    const { text, outcome } = repair;
    if (text === null) return outcome === "unknown" ? [element("p", "No small fix was found.")] : [];
    const lead = element("p", describeRepair(repair));
    if (outcome === "several") return [lead, element("p", `This is one. ${hasPuzzle ? "" : PUZZLE_WOULD_SETTLE}`)];
    const apply = () => store.rewrite(() => text.replace(/^\n+/, "")) && store.focus("grid");
    const isInDoubt = repair.changes.some((at) => isUnconfirmed(store.state, at));
    const caveat = isInDoubt ? [element("p", "That may be a misreading, so compare it with the picture first.")] : [];
    return [lead, ...caveat, button("Apply the fix", apply, "primary")];
  }

  store.watch(["report", "advice", "asked"], (state) => {
    const findings = findingsOf(state);
    const repair = state.advice?.repair;
    byId("findings").hidden = findings.length === 0;
    setText("findings-title", titleOf(findings, state));
    byId("advice").replaceChildren(...(repair ? fix(repair, state.draft.puzzle !== undefined) : []));

    choosers.clear();
    // Each then gets one line, which tells the right entry only once it is chosen.
    const isBrief = state.advice?.isSecret === true;
    const items = (from: number, to?: number) =>
      findings.slice(from, to).map((finding) => item(finding, headingOf(finding, state), isBrief));
    const most = isBrief ? MOST_LINES : MOST_IN_FULL;
    const rest = findings.length - most;
    const shown = rest > 1 ? [...items(0, most), folded(rest, () => items(most))] : items(0);
    // A late answer from the search must not take the focus off a problem.
    keepingFocus(byId("problems"), () => byId("problems").replaceChildren(...shown));
  });
  store.watch(["chosen"], () => {
    for (const [chooser, problems] of choosers) chooser.setAttribute("aria-pressed", String(isChosen(problems)));
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && store.update({ chosen: null }));
}

/** Only a repair can count the mistakes. Of an unfinished grid that count is told when it is asked for. */
function titleOf(findings: Finding[], { advice }: State): string {
  const changes = advice?.repair?.changes.length;
  return changes ? counted(findings.length, "mistake") : "What is wrong";
}
