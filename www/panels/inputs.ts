// The ways in: a paste anywhere on the page, and a file that is opened or dropped.
import { bring, takePaste } from "../bring.js";
import { byId, onClick } from "../dom.js";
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
    if (store.state.dialog || event.defaultPrevented) return;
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
    takePaste(store, text);
  });
}
