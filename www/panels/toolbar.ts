// The ways in and out, and undo.
import { copyText } from "../clipboard.js";
import { byId, onClick, setAvailable } from "../dom.js";
import { download, onPick, readText } from "../files.js";
import { showLink } from "../saved/address.js";
import { toFragment } from "../saved/link.js";
import type { GridList } from "../saved/list.js";
import type { Store } from "../store.js";

export function toolbarPanel(store: Store, list: GridList): void {
  offerUndo(store);
  offerFiles(store, list);
  store.watch(["draft"], ({ draft }) => {
    for (const id of ["copy", "download", "share", "clear"]) setAvailable(id, draft.text !== "");
  });

  onClick("clear", () => store.open(""));
  onClick("copy", async () => {
    const isCopied = await copyText(Promise.resolve(store.state.draft.text));
    store.say(isCopied ? "The text is copied." : "The browser did not allow copying. Select the text and copy it.");
  });
  onClick("paste", async () => {
    let text;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      return store.say("The browser did not allow that. Paste into the text box instead.");
    }
    if (text.trim()) store.open(text, { isBrought: true });
    else store.say("The clipboard holds no text.");
  });
  onClick("download", () => download("hexadoku.txt", store.state.draft.text));
  onClick("share", () => share(store));
}

async function share(store: Store): Promise<void> {
  const link = toFragment(store.sheet).then((fragment) => {
    if (!fragment) throw new RangeError("This text is too long for a link. Download it and send the file.");
    return showLink(fragment);
  });
  const caveat = location.protocol === "file:" ? " It opens only where this file is." : "";
  try {
    const [isCopied] = await Promise.all([copyText(link), link]);
    store.say(`The link is ${isCopied ? "copied" : "in the address bar"}.${caveat}`);
  } catch (error) {
    store.say((error as Error).message);
  }
}

/** The browser's own undo knows only of typing, so it is redirected to the page's history. */
function offerUndo(store: Store): void {
  store.watch(["draft"], () => {
    setAvailable("undo", store.history.past.length > 0);
    setAvailable("redo", store.history.future.length > 0);
  });
  // A name that is being typed in the list keeps the browser's own undo.
  const isInDialog = () => document.querySelector("dialog[open]") !== null;
  onClick("undo", () => store.step("undo"));
  onClick("redo", () => store.step("redo"));
  addEventListener("keydown", (event) => {
    if (isInDialog()) return;
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !(key === "z" || (key === "y" && event.ctrlKey))) return;
    event.preventDefault();
    store.step(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  addEventListener("beforeinput", (event) => {
    if (isInDialog() || !event.inputType.startsWith("history")) return;
    event.preventDefault();
    store.step(event.inputType === "historyUndo" ? "undo" : "redo");
  });
}

function offerFiles(store: Store, list: GridList): void {
  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const read = await readText(file);
    if ("refusal" in read) store.say(read.refusal);
    else if (list.isBackup(read.text)) store.say(list.load(read.text));
    else store.open(read.text, { name: file.name, isBrought: true });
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
  // A spreadsheet puts a picture on the clipboard too, beside the text that is wanted.
  addEventListener(
    "paste",
    ({ clipboardData }) => void (clipboardData?.getData("text") || open(clipboardData?.files[0])),
  );
}
