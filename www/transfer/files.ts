// Files in and out.
import { check } from "hexadoku-validator";
import { SIZE_LIMIT } from "hexadoku-validator/file";
import { isNameOfPicture, textOf } from "../../js/common/files.js";
import { visible } from "../../js/common/visible.js";
import { MOST_AT_ONCE } from "../batch/limits.js";
import { element } from "../frame/dom.js";
import { type Draft, type LineEnd, withLineFeeds } from "../store/draft.js";
import { TRANSFER } from "../words.js";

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

/** Under the name of its file, and with the line ends that it had there. */
export function downloadText(name: string, text: string, lineEnd: LineEnd | undefined): void {
  const isFileName = /\.\w+$/.test(name) && !isNameOfPicture(name);
  download(isFileName ? name.split("/").at(-1)! : "hexadoku.txt", text.replaceAll("\n", lineEnd ?? "\n"));
}

export type FileText = Pick<Draft, "text" | "lineEnd">;

/** `null` if it cannot be opened. */
export async function readFile(file: File): Promise<FileText | null> {
  try {
    // One byte past the limit is enough to refuse it.
    const text = textOf(new Uint8Array(await file.slice(0, SIZE_LIMIT + 1).arrayBuffer()));
    return { text: withLineFeeds(text), lineEnd: /^[^\r\n]*(\r\n?)/.exec(text)?.[1] as LineEnd | undefined };
  } catch {
    return null;
  }
}

/** The file's text, or a sentence on why it has none. */
export async function readText(file: File): Promise<FileText | { refusal: string; isBinary?: boolean }> {
  const [name, read] = [visible(file.name), await readFile(file)];
  if (!read) return { refusal: TRANSFER.cannotOpen(name) };
  const [problem] = check(file.size > SIZE_LIMIT ? read.text : read.text.slice(0, MOST_AT_ONCE)).problems;
  const isBinary = problem?.code === "not-text";
  if (isBinary || problem?.code === "text-too-large") return { refusal: `${name}: ${problem.message}`, isBinary };
  return /\S/.test(read.text) ? read : { refusal: TRANSFER.emptyFile(name) };
}

export function onPick(picker: HTMLInputElement, take: (files: File[]) => Promise<void>): void {
  picker.addEventListener("change", async () => {
    if (picker.files?.length) await take([...picker.files]);
    // Or choosing the same file again would be no change.
    picker.value = "";
  });
}
