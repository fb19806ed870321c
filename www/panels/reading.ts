// How the text was read, and the switches that change it.
import { toTaskFormat } from "hexadoku-validator";
import { byId, element, onClick, setAvailable } from "../dom.js";
import { areRefused } from "../draft.js";
import type { Store } from "../store.js";

const BLANKS: (string | undefined)[] = [undefined, "", ".", "0", "_", "-", "x", "X", "*", "?", "#", "+", "-1"];

export function readingPanel(store: Store): void {
  const taskOnly = byId<HTMLInputElement>("task-only");
  const blank = byId<HTMLSelectElement>("blank");
  let choices: typeof BLANKS = [];
  let offeredFor: readonly string[] | undefined;

  store.watch(["draft"], ({ draft }) => {
    taskOnly.checked = draft.format === "task";
    const { entries } = draft;
    if (!choices.includes(draft.blank) || entries !== offeredFor) {
      offeredFor = entries;
      choices = [...new Set([...BLANKS, draft.blank])].filter((blank) => !areRefused({ entries, blank }));
      blank.replaceChildren(
        ...choices.map((mark) => element("option", mark === undefined ? "Guess" : mark.slice(0, 8) || "None")),
      );
    }
    if (choices[blank.selectedIndex] !== draft.blank) blank.selectedIndex = choices.indexOf(draft.blank);
  });
  let shown = "";
  store.watch(["report"], ({ report }) => {
    const isGrid = report !== null && report.status !== "unreadable";
    const notes = report?.notes.map(({ message }) => message) ?? [];
    if (notes.length === 0) notes.push(isGrid ? "In the task format, with nothing assumed." : "Nothing was assumed.");
    if (notes.join() !== shown) byId("notes").replaceChildren(...notes.map((note) => element("li", note)));
    shown = notes.join();
    setAvailable("rewrite", isGrid);
  });

  taskOnly.addEventListener("change", () => store.change({ format: taskOnly.checked ? "task" : "auto" }));
  blank.addEventListener("change", () => store.change({ blank: choices[blank.selectedIndex] }));
  onClick("rewrite", () => store.rewrite(toTaskFormat));
}
