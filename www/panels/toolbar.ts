// The ways in and out, and undo.
import { SIZE_LIMIT, decodeFile } from "hexadoku-validator/file";
import { visible } from "../../common/visible.js";
import { byId, element, onClick, setAvailable } from "../dom.js";
import { toFragment } from "../link.js";
import type { Store } from "../store.js";

/** Longer links are cut by many of the programs that carry them. */
const LONGEST_SHARED = 20_000;

export function toolbarPanel(store: Store): void {
  offerUndo(store);
  offerFiles(store);
  store.watch(["draft"], ({ draft }) => {
    for (const id of ["copy", "download", "share", "clear"]) setAvailable(id, draft.text !== "");
  });

  async function copy(text: string, done: string, failed: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      store.say(done);
    } catch {
      store.say(failed);
    }
  }

  onClick("print", () => print());
  onClick("clear", () => store.open(""));
  onClick("copy", () =>
    copy(
      store.state.draft.text,
      "The text is copied.",
      "The browser did not allow copying. Select the text and copy it.",
    ),
  );
  onClick("paste", async () => {
    try {
      store.open(await navigator.clipboard.readText());
    } catch {
      store.say("The browser did not allow that. Paste into the text box instead.");
    }
  });
  onClick("download", () => {
    const href = URL.createObjectURL(new Blob([store.state.draft.text], { type: "text/plain" }));
    Object.assign(element("a"), { href, download: "hexadoku.txt" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  onClick("share", async () => {
    const { draft } = store.state;
    if (draft.text.length > LONGEST_SHARED)
      return store.say("This text is too long for a link. Download it and send the file.");
    history.replaceState(null, "", toFragment(draft));
    const caveat = location.protocol === "file:" ? " It opens only where this file is." : "";
    await copy(location.href, `The link is copied.${caveat}`, `The link is in the address bar.${caveat}`);
  });
}

/** The browser's own undo knows only of typing, so it is redirected to the page's history. */
function offerUndo(store: Store): void {
  store.watch(["draft"], () => {
    setAvailable("undo", store.history.past.length > 0);
    setAvailable("redo", store.history.future.length > 0);
  });
  onClick("undo", () => store.step("undo"));
  onClick("redo", () => store.step("redo"));
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !(key === "z" || (key === "y" && event.ctrlKey))) return;
    event.preventDefault();
    store.step(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    store.step(event.inputType === "historyUndo" ? "undo" : "redo");
  });
}

function offerFiles(store: Store): void {
  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      // One byte past the limit is enough to refuse it.
      const text = decodeFile(new Uint8Array(await file.slice(0, SIZE_LIMIT + 1).arrayBuffer()));
      if (typeof text === "string") store.open(text);
      else store.say(`${visible(file.name)}: ${text.problems[0].message}`);
    } catch {
      store.say(`${visible(file.name)} cannot be opened.`);
    }
  }

  const picker = byId<HTMLInputElement>("file");
  onClick("open", () => picker.click());
  picker.addEventListener("change", () => void open(picker.files?.[0]).then(() => (picker.value = "")));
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
