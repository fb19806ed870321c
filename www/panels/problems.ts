import type { Position, Problem } from "hexadoku-validator";
import { indexOf } from "../../common/position.js";
import { button, byId, element, setText } from "../dom.js";
import { problemsOf } from "../problems.js";
import type { Store } from "../store.js";
import { selectText } from "./editor.js";
import { focusGrid } from "./grid.js";

/** A longer list is folded into groups. */
const MOST_UNGROUPED = 8;
const UNIT_GROUPS = { row: "Repeats in rows", column: "Repeats in columns", box: "Repeats in boxes" };

export function problemsPanel(store: Store): void {
  const buttons = new Map<Problem, HTMLElement>();

  function choose(problem: Problem, event: MouseEvent): void {
    const { report, chosen, advice } = store.state;
    if (chosen === problem) return store.update({ chosen: null });
    const spanOf = (at: Position) => report?.cells[indexOf(at)].span;
    const selected =
      problem.cells.find((cell) => spanOf(cell)?.start === problem.span?.start) ?? problem.cells[0] ?? null;
    const isOwnSpan = problem !== advice?.completion?.reason;
    store.update({ chosen: problem, selected });
    selectText(isOwnSpan ? problem.span : selected && (spanOf(selected) ?? null), !selected);
    if (selected) focusGrid(event);
  }

  function item(problem: Problem): HTMLElement {
    const chooser = button(problem.message, (event) => choose(problem, event));
    chooser.setAttribute("aria-pressed", "false");
    buttons.set(problem, chooser);
    return element("li", chooser);
  }

  /** Its items are made when it is first opened, since there may be hundreds. */
  function group(title: string, problems: Problem[]): HTMLElement {
    if (problems.length === 1) return item(problems[0]);
    const details = element("details", element("summary", `${title} (${problems.length})`));
    details.addEventListener("toggle", () => details.append(element("ul", ...problems.map(item))), { once: true });
    return element("li", details);
  }

  let listed: Problem[] | undefined;
  store.watch(["report", "advice"], (state) => {
    const problems = problemsOf(state);
    byId("findings").hidden = problems.length === 0 && !state.advice?.completion;
    const count = `${problems.length}${state.report?.truncated ? " or more" : ""}`;
    setText(
      "findings-title",
      problems.length === 0 ? "What is left" : problems.length === 1 ? "1 problem" : `${count} problems`,
    );
    // A late answer from the search must not take the focus off a problem.
    if (problems === listed) return;
    listed = problems;
    buttons.clear();
    const groups = new Map<string, Problem[]>();
    for (const problem of problems) {
      const { code, units, cells } = problem;
      const title =
        code === "repeat"
          ? UNIT_GROUPS[units[0].kind]
          : cells.length > 0
            ? "Wrong entries"
            : "Problems with the layout";
      groups.set(title, [...(groups.get(title) ?? []), problem]);
    }
    const items =
      problems.length > MOST_UNGROUPED
        ? [...groups].map(([title, members]) => group(title, members))
        : problems.map(item);
    byId("problems").replaceChildren(...items);
  });
  store.watch(["chosen"], ({ chosen }) => {
    for (const [problem, chooser] of buttons) chooser.setAttribute("aria-pressed", String(problem === chosen));
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && store.update({ chosen: null }));
}
