// How the text was read, and the settings that change it. It unfolds by itself only when it may be at fault.
import { type Note, check, toTaskFormat, usualAlphabets } from "hexadoku-validator";
import { visible } from "../../js/common/visible.js";
import { byId, element, onClick, setAvailable, show } from "../frame/dom.js";
import { titleOf } from "../saved/naming.js";
import type { Services } from "../services.js";
import { withListOf } from "../start/examples.js";
import { isAlphabetInDoubt, nameOfAlphabet } from "../store/alphabet.js";
import { type Draft, areRefused, optionsOf } from "../store/draft.js";
import { gridTextOf, pictureOf } from "../store/state.js";
import type { Store } from "../store/store.js";
import { JUDGE_DISAGREES } from "../verdict/verdict.js";
import { READING } from "../words.js";

const BLANKS = ["", ".", "0", "_", "-", "x", "X", "*", "?", "#", "+", "-1"];
const NOTHING_ASSUMED = { message: READING.nothingAssumed, doubtful: false };

export function readingPanel(store: Store, { list, pictures }: Services): void {
  const reading = byId<HTMLDetailsElement>("reading");
  let wasSuspect = false;
  store.watch(["report", "showsTable"], ({ report, draft, alphabet, showsTable }) => {
    const isGuess = alphabet !== null && isAlphabetInDoubt(draft, report);
    const notes: Omit<Note, "code">[] = report.notes.filter(({ code }) => code !== JUDGE_DISAGREES);
    if (isGuess) {
      const message = READING.keys(visible(nameOfAlphabet(alphabet)));
      notes.push({ message, doubtful: true });
    }
    byId("notes").replaceChildren(...(notes.length > 0 ? notes : [NOTHING_ASSUMED]).map(item));
    show("reading", draft.text !== "" && !showsTable);
    setAvailable("rewrite", report.status !== "unreadable");

    const isSuspect = notes.some(({ doubtful }) => doubtful) || isSettingTheCause(store);
    // It never closes over the control that is in use.
    if (isSuspect !== wasSuspect) reading.open = isSuspect || reading.matches(":focus-within");
    wasSuspect = isSuspect;
  });
  store.watch(["focus"], ({ focus }) => {
    if (focus?.on !== "reading") return;
    reading.open = true;
    reading.querySelector("summary")!.focus();
    reading.scrollIntoView({ block: "nearest" });
  });

  const taskOnly = byId<HTMLInputElement>("task-only");
  store.watch(["draft"], ({ draft }) => (taskOnly.checked = draft.format === "task"));
  taskOnly.addEventListener("change", () => store.change({ format: taskOnly.checked ? "task" : "auto" }));
  offer(
    store,
    "blank",
    BLANKS,
    (mark) => mark.slice(0, 8) || READING.noBlank,
    (blank) => store.change({ blank }),
  );
  offer(
    store,
    "entries",
    usualAlphabets().map(({ entries }) => entries),
    (entries) => visible(nameOfAlphabet(entries)),
    (entries) => {
      if (pictureOf(store.state)) void pictures.readAgain(entries);
      else store.change({ entries, text: withListOf(entries, store.state.draft) });
    },
  );
  onClick("rewrite", () => {
    const { identity, draft, report } = store.state;
    const title = identity.name || report.gridCount > 1 ? undefined : titleOf(draft.text, report);
    if (!store.rewrite((text, draft) => toTaskFormat(text, optionsOf(draft))) || !title) return;
    list.rename(identity, title);
    store.say(READING.titleIsName);
  });
}

function item({ message, doubtful }: Omit<Note, "code">): HTMLElement {
  return Object.assign(element("li", message), { className: doubtful ? "doubtful" : "" });
}

/** Whether the grid would fare otherwise if nothing were set. */
function isSettingTheCause(store: Store): boolean {
  const { draft, report } = store.state;
  const isAnySet = draft.format !== "auto" || draft.blank !== undefined || draft.entries !== undefined;
  if (!isAnySet || report.status === "valid") return false;
  const { status } = check(gridTextOf(store.state), { puzzle: draft.puzzle });
  return status !== report.status && (status === "valid" || status === "incomplete");
}

/** Ties a setting to the `<select>` of its name, which offers a guess and whichever values suit the other settings. */
function offer<Setting extends "blank" | "entries">(
  store: Store,
  setting: Setting,
  usual: NonNullable<Draft[Setting]>[],
  label: (value: NonNullable<Draft[Setting]>) => string,
  choose: (value: Draft[Setting]) => void,
): void {
  const select = byId<HTMLSelectElement>(setting);
  let values: Draft[Setting][] = [];
  let drawnFor = "";
  store.watch(["draft"], ({ draft }) => {
    const settings = JSON.stringify([draft.blank, draft.entries]);
    if (settings === drawnFor) return;
    drawnFor = settings;
    const isSet = (value: Draft[Setting]) => JSON.stringify(value) === JSON.stringify(draft[setting]);
    const suitable = [undefined, ...usual].filter((value) => !areRefused({ ...draft, [setting]: value }));
    values = (suitable.some(isSet) ? suitable : [...suitable, draft[setting]]) as Draft[Setting][];
    select.replaceChildren(
      ...values.map((value) => element("option", value === undefined ? READING.guess : label(value))),
    );
    select.selectedIndex = values.findIndex(isSet);
  });
  select.addEventListener("change", () => choose(values[select.selectedIndex]));
}
