import type { Report } from "hexadoku-validator";
import { emptyCells } from "../../common/progress.js";
import { cells, describeCompletion, describeRepair } from "../../common/suggestion.js";
import { byId, onClick, setAvailable, setText } from "../dom.js";
import type { State, Store } from "../store.js";

/** A screen reader hears the verdict only once typing has paused for this long. */
const PAUSE_MS = 700;

export function verdictPanel(store: Store): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  store.watch(["report", "advice", "badLink"], (state) => {
    const { report, gridIndex, advice } = state;
    const [status, word, summary] = describe(state);
    byId("verdict").dataset.status = status;
    setText("word", word);
    setText("summary", summary);
    setText("hint", advice?.repair?.outcome === "unique" ? describeRepair(advice.repair) : "");

    const count = report?.gridCount ?? 1;
    const step = count > 1 ? `Grid ${gridIndex + 1} of ${count}` : "";
    byId("stepper").hidden = !step;
    setText("step", step);
    setAvailable("previous", gridIndex > 0);
    setAvailable("next", gridIndex + 1 < count);

    clearTimeout(timer);
    const spoken = [step && `${step}:`, `${word}.`, summary, advice?.repair && describeRepair(advice.repair)];
    timer = setTimeout(
      () => setText("announcer", status === "empty" ? "" : spoken.filter(Boolean).join(" ")),
      PAUSE_MS,
    );
  });
  onClick("previous", () => store.showGrid(store.state.gridIndex - 1));
  onClick("next", () => store.showGrid(store.state.gridIndex + 1));
}

export function showFailure(error: unknown): void {
  byId("verdict").dataset.status = "failed";
  byId("verdict").setAttribute("role", "alert");
  setText("word", "Not loaded");
  setText("summary", `The checker could not load. ${error instanceof Error ? error.message : error}`);
}

function describe({ report, advice, badLink }: State): [status: string, word: string, summary: string] {
  if (badLink) return ["failed", "Link not opened", badLink];
  if (!report) return ["empty", "Checking…", ""];
  if (report.problems[0]?.code === "empty-text")
    return ["empty", "Paste a grid", "It is checked as you type. Or try an example."];
  switch (report.status) {
    case "valid":
      return ["valid", "VALID", "Every row, column and box holds each of the 16 entries once."];
    case "incomplete": {
      const left = cells(emptyCells(report).length);
      const prospects = advice?.completion ? describeCompletion(advice.completion.outcome) : "";
      return ["incomplete", "INCOMPLETE", `${left} left to fill. ${prospects}`.trim()];
    }
    case "invalid":
      return ["invalid", "INVALID", describeProblems(report)];
    default:
      return [
        "unreadable",
        "INVALID",
        report.problems.length > 1 ? "This is not one 16×16 grid." : report.problems[0].message,
      ];
  }
}

/** "Repeats in row 5, column 9 and box 7." */
function describeProblems({ problems }: Report): string {
  if (problems.some(({ code }) => code !== "repeat"))
    return problems.length > 1 ? `${problems.length} problems.` : problems[0].message;
  const units = problems.flatMap(({ units }) => units);
  const parts = (["row", "column", "box"] as const).flatMap((kind) => {
    const numbers = [...new Set(units.filter((unit) => unit.kind === kind).map(({ number }) => number))].sort(
      (a, b) => a - b,
    );
    return numbers.length > 2
      ? `${numbers.length} ${kind}${kind === "box" ? "es" : "s"}`
      : numbers.map((number) => `${kind} ${number}`);
  });
  return `Repeats in ${new Intl.ListFormat("en-GB").format(parts)}.`;
}
