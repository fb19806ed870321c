// The ways in: a paste anywhere on the page, and a file that is opened or dropped.
import { check } from "hexadoku-validator";
import { indexOf } from "../../common/position.js";
import { bring } from "../bring.js";
import { byId, isInDialog, onClick, setAvailable } from "../dom.js";
import { isEmpty } from "../draft.js";
import { onPick, readText } from "../files.js";
import type { GridList } from "../saved/list.js";
import type { Store } from "../store.js";

export function inputsPanel(store: Store, list: GridList): void {
  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const read = await readText(file);
    if ("refusal" in read) store.say(read.refusal);
    else if (list.isBackup(read.text)) store.say(list.load(read.text));
    else bring(store, read.text, file.name);
  }

  const picker = byId<HTMLInputElement>("file");
  onClick("open", () => picker.click());
  onPick(picker, open);
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") void open(event.dataTransfer.files[0]);
    });
  }

  addEventListener("paste", (event) => {
    if (isInDialog()) return;
    // A spreadsheet puts a picture on the clipboard too, beside the text that is wanted.
    const text = event.clipboardData?.getData("text");
    if (!text) return void open(event.clipboardData?.files[0]);
    if (event.target === byId("text")) return;
    event.preventDefault();
    takePaste(store, text);
  });
  onClick("paste", async () => {
    let text;
    try {
      // eslint-disable-next-line compat/api -- The catch points to the text box.
      text = await navigator.clipboard.readText();
    } catch {
      return store.say("The browser did not allow that. Paste into the text box instead.");
    }
    if (text.trim()) bring(store, text);
    else store.say("The clipboard holds no text.");
  });

  store.watch(["draft"], ({ draft }) => setAvailable("clear", draft.text !== ""));
  onClick("clear", () => store.open({}));
}

/** One entry fills the selected cell, and a grid takes the page. Anything else leaves a grid where it is. */
function takePaste(store: Store, text: string): void {
  const { draft, alphabet, selected, report } = store.state;
  const typed = text.trim();
  if (!typed) return store.say("The clipboard holds no text.");
  const entry = alphabet?.find((entry) => entry === typed) ?? alphabet?.find((entry) => isSameWord(entry, typed));
  if (entry && selected && report) {
    const { given } = report.cells[indexOf(selected)];
    if ((given ?? entry) === entry) store.edit([{ ...selected, entry }]);
    return;
  }
  const { cells, problems, gridCount } = check(text);
  if (isEmpty(draft) || cells.length > 0 || gridCount > 1) bring(store, text);
  else store.say(`The paste is not one entry or a 16×16 grid, so nothing has changed. ${problems[0].message}`);
}

function isSameWord(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
