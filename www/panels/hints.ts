// Help with an unfinished grid, a step at a time: how many entries are wrong, which ones, and what one cell should be.
import type { Position } from "hexadoku-validator";
import { counted, describeMistakes } from "../../common/suggestion.js";
import { button, byId, element, onClick, setText, show } from "../dom.js";
import { describeHint, removals, shownMistakes, solvingEdits } from "../hints.js";
import type { Asked, State } from "../state.js";
import type { Store } from "../store.js";

export function hintsPanel(store: Store): void {
  function ask(question: Partial<Asked>): void {
    store.update({ asked: { ...store.state.asked, hint: null, ...question } });
  }

  function place(at: Position): HTMLElement {
    const select = () => {
      store.update({ selected: at });
      store.focus("grid");
    };
    return element("li", button(`Row ${at.row}, column ${at.column}`, select));
  }

  store.watch(["report", "advice", "outlook", "asked", "puzzleOutcome"], (state) => {
    const { outlook, asked, advice, draft, puzzleOutcome } = state;
    const isLost = outlook === "none" && puzzleOutcome !== "none" && advice?.mistakes?.outcome !== "not-applicable";
    show("hints", isLost || outlook === "unique");
    setText("hints-title", isLost ? "Where did I go wrong?" : "Stuck?");

    const [shown, found] = [shownMistakes(state), advice?.mistakes];
    const areAllShown = shown.length > 0 && shown.length === (found?.cells.length ?? shown.length);
    const isCounted = asked.count || areAllShown;
    const isInDoubt = isCounted && (found?.outcome === "several" || found?.outcome === "unknown");
    const wantsPuzzle = isInDoubt && draft.puzzle === undefined;
    const count = isLost && isCounted ? describeCount(state, areAllShown, wantsPuzzle) : "";
    setText("hints-answer", describeHint(state) || count);

    show("ask-count", isLost && !isCounted);
    show("ask-which", isLost && isCounted && !areAllShown && Boolean(found?.cells.length));
    show("take-out", shown.length > 0);
    setText("take-out", shown.length === 1 ? "Take it out" : "Take them out");
    show("ask-puzzle", wantsPuzzle);
    const isCertain = outlook === "unique" || (areAllShown && !isInDoubt);
    show("ask-hint", isCertain);
    show("give-up", outlook === "unique" || (isCertain && Boolean(advice?.solution)));
    byId("wrong-cells").replaceChildren(...shown.map(place));
  });
  store.watch(["identity", "gridIndex"], () => byId("give-up").removeAttribute("open"));

  // The focus goes to the answer and not to the next step, so that a key which is held takes one step only.
  onClick("ask-count", () => {
    ask({ count: true });
    byId("hints-answer").focus();
  });
  onClick("ask-which", () => {
    const cells = (store.state.advice?.mistakes?.cells ?? []).map(({ row, column }) => ({ row, column }));
    ask({ cells });
    store.update({ selected: cells[0] ?? null });
    byId("hints-answer").focus();
  });
  onClick("ask-hint", () => {
    if (!store.state.selected) return store.say("Choose a cell first, and then ask for its hint.");
    ask({ hint: store.state.selected });
    store.focus("grid");
  });
  onClick("ask-puzzle", () => store.update({ dialog: "add-puzzle" }));
  onClick("take-out", () => store.edit(removals(store.state)) && store.focus("grid"));
  onClick("solve", () => {
    byId("give-up").removeAttribute("open");
    if (store.edit(solvingEdits(store.state))) store.focus("grid");
  });
}

function describeCount(state: State, areAllShown: boolean, wantsPuzzle: boolean): string {
  const mistakes = state.advice?.mistakes;
  if (!mistakes) return "Looking…";
  const marked =
    mistakes.outcome === "several"
      ? "One of several equally small choices is marked."
      : `${counted(mistakes.cells.length, "wrong entry is", "wrong entries are")} marked.`;
  return `${areAllShown ? marked : describeMistakes(mistakes)} ${wantsPuzzle ? "The puzzle would settle it." : ""}`.trim();
}
