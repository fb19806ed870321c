// The ways in: a paste anywhere on the page, and a file that is opened or dropped.
import { MOST_AT_ONCE } from "../batch/limits.js";
import { bring, bringFile, takePaste } from "../bring.js";
import { byId, onClick } from "../dom.js";
import { droppedFiles, onPick, readText } from "../files.js";
import type { Services } from "../services.js";
import type { Store } from "../store.js";

export function inputsPanel(store: Store, { list }: Services): void {
  async function open(files: File[]): Promise<void> {
    if (files.length > 1) {
      // In the order that the command gives a folder.
      files.sort((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
      return store.update({ files: files.map((file) => ({ name: file.name, content: file })) });
    }
    const [file] = files;
    if (!file) return store.say("There is no file in that folder.");
    const read = await readText(file);
    if ("refusal" in read) store.say(read.refusal);
    else if (list.isBackup(read.text)) store.say(list.load(read.text));
    else bringFile(store, read.text, file.name);
  }

  const picker = byId<HTMLInputElement>("file");
  onClick("open", () => picker.click());
  onPick(picker, open);
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") void droppedFiles(event.dataTransfer).then(open);
    });
  }

  const textarea = byId<HTMLTextAreaElement>("text");
  addEventListener("paste", (event) => {
    if (store.state.dialog || event.defaultPrevented) return;
    // A spreadsheet puts a picture on the clipboard too, beside the text that is wanted.
    const text = event.clipboardData?.getData("text");
    const files = [...(event.clipboardData?.files ?? [])];
    if (!text) return void (files.length > 0 && open(files));
    const { value, selectionStart, selectionEnd } = textarea;
    const isInTextarea = event.target === textarea;
    // The browser takes many seconds to lay a long text out.
    if (isInTextarea && text.length <= MOST_AT_ONCE) return;
    event.preventDefault();
    if (isInTextarea) bring(store, value.slice(0, selectionStart) + text + value.slice(selectionEnd));
    else takePaste(store, text);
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
