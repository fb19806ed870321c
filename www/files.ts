// Files in and out.
import { SIZE_LIMIT, decodeFile } from "hexadoku-validator/file";
import { visible } from "../common/visible.js";
import { element } from "./dom.js";

/** A browser may ask where to save before it reads the blob. */
const BLOB_LIFE_MS = 60_000;

export function download(name: string, contents: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(element("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFE_MS);
}

export function downloadBackup(backup: string): void {
  download("hexadoku-grids.json", backup, "application/json");
}

/** The file's text, or a sentence on why it has none. */
export async function readText(file: File): Promise<{ text: string } | { refusal: string }> {
  const name = visible(file.name);
  try {
    // One byte past the limit is enough to refuse it.
    const text = decodeFile(new Uint8Array(await file.slice(0, SIZE_LIMIT + 1).arrayBuffer()));
    if (typeof text !== "string") return { refusal: `${name}: ${text.problems[0].message}` };
    return text.trim() ? { text } : { refusal: `${name} is empty.` };
  } catch {
    return { refusal: `${name} cannot be opened.` };
  }
}

export function onPick(picker: HTMLInputElement, take: (file: File) => Promise<void>): void {
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await take(picker.files[0]);
    // Or choosing the same file again would be no change.
    picker.value = "";
  });
}
