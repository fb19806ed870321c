// The ways in: a paste anywhere on the page, a file that is opened or dropped, and the camera.
import { MOST_AT_ONCE } from "../batch/limits.js";
import type { Source } from "../batch/table.js";
import { byId, onClick } from "../frame/dom.js";
import { isPicture } from "../picture/decode.js";
import type { Services } from "../services.js";
import type { Store } from "../store/store.js";
import { PICTURE, TRANSFER } from "../words.js";
import { bring, bringFile, takePaste } from "./bring.js";
import { pastedFiles, readClipboard } from "./clipboard.js";
import { onPick, readText } from "./files.js";
import { chosenFiles, droppedFiles } from "./folders.js";

export function inputsPanel(store: Store, { list, pictures, storage }: Services): void {
  async function open(found: Promise<Source[]>): Promise<void> {
    const files = await found;
    const isOfPicture = ({ content }: Source) => content instanceof File && isPicture(content);
    const file = files.length === 1 ? files[0].content : null;
    if (files.length === 0 || (files.length === 1 && !file)) return store.say(TRANSFER.noFile);
    if (files.length > 1 && files.every(isOfPicture)) return store.say(PICTURE.oneAtATime);
    if (!(file instanceof File)) return store.update({ files });
    if (isPicture(file)) return pictures.open(file);
    const read = await readText(file);
    // A picture may have lost the ending of its name.
    if ("refusal" in read && read.isBinary) await pictures.open(file, read.refusal);
    else if ("text" in read && list.isBackup(read.text)) store.say(list.load(read.text));
    else if (store.state.table) store.update({ files });
    else if ("refusal" in read) store.say(read.refusal);
    else bringFile(store, read, files[0]);
  }

  for (const id of ["open", "open-more"]) onClick(id, () => byId("file").click());
  onClick("take-photo", () => {
    storage.noteCamera(true);
    byId("camera").click();
  });
  for (const type of ["change", "cancel"]) byId("camera").addEventListener(type, () => storage.noteCamera(false));
  // Android may close the page to make room for the camera, and the photo is then lost.
  if (storage.noteCamera(false)) store.say(PICTURE.cameraLost);
  for (const id of ["file", "camera"]) onPick(byId(id), (files) => open(chosenFiles(files)));
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      // The dialog for the puzzle takes its own drops.
      if (type === "drop" && store.state.dialog !== "add-puzzle") void open(droppedFiles(event.dataTransfer));
    });
  }

  const textarea = byId<HTMLTextAreaElement>("text");
  addEventListener("paste", (event) => {
    if (store.state.dialog || event.defaultPrevented) return;
    const files = pastedFiles(event);
    if (files.length > 0) {
      event.preventDefault();
      return void open(chosenFiles(files));
    }
    const text = event.clipboardData?.getData("text");
    if (!text) return;
    const { value, selectionStart, selectionEnd } = textarea;
    const isInTextarea = event.target === textarea;
    // The browser takes many seconds to lay a long text out.
    if (isInTextarea && text.length <= MOST_AT_ONCE) return;
    event.preventDefault();
    if (isInTextarea) bring(store, value.slice(0, selectionStart) + text + value.slice(selectionEnd));
    else takePaste(store, text);
  });

  async function paste(): Promise<void> {
    const pasted = await readClipboard().catch(() => null);
    if (typeof pasted === "string") return takePaste(store, pasted);
    if (pasted) return pictures.open(pasted);
    store.say(TRANSFER.pasteRefused);
    store.focus("text");
  }
  for (const id of ["paste", "paste-more"]) onClick(id, paste);
}
