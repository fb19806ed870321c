// Files in and out.
import { type Report, check } from "hexadoku-validator";
import { SIZE_LIMIT, decodeFile } from "hexadoku-validator/file";
import { visible } from "../../js/common/visible.js";
import { MOST_AT_ONCE } from "../batch/limits.js";
import { element } from "../frame/dom.js";
import { withLineFeeds } from "../store/draft.js";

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

/** The file's text, the report on why it has none, or the reason that it cannot be opened. */
export async function readFile(file: File): Promise<string | Report | Error> {
  try {
    // One byte past the limit is enough to refuse it.
    const text = decodeFile(new Uint8Array(await file.slice(0, SIZE_LIMIT + 1).arrayBuffer()));
    return typeof text === "string" ? withLineFeeds(text) : text;
  } catch {
    return new Error("It cannot be opened.");
  }
}

/** The file's text, or a sentence on why it has none. */
export async function readText(file: File): Promise<{ text: string } | { refusal: string; isBinary?: boolean }> {
  const [name, text] = [visible(file.name), await readFile(file)];
  if (text instanceof Error) return { refusal: `${name} cannot be opened.` };
  if (typeof text !== "string") return { refusal: `${name}: ${text.problems[0].message}` };
  const [problem] = check(text.slice(0, MOST_AT_ONCE)).problems;
  if (problem?.code === "not-text") return { refusal: `${name}: ${problem.message}`, isBinary: true };
  return /\S/.test(text) ? { text } : { refusal: `${name} is empty.` };
}

/** A folder stands for the files directly in it, without dotfiles. Call it during the drop, before any wait. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  const entries = [...items].filter(({ kind }) => kind === "file").map((item) => item.webkitGetAsEntry());
  const found = [...files].map((file, index) => {
    const entry = entries[index];
    return entry?.isDirectory ? filesIn(entry as FileSystemDirectoryEntry).catch(() => [file]) : [file];
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  // Chromium gives 100 entries at a time.
  const readSome = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const entries: FileSystemEntry[] = [];
  for (let some = await readSome(); some.length > 0; some = await readSome()) entries.push(...some);
  const files = entries.filter(({ isFile, name }) => isFile && !name.startsWith(".")) as FileSystemFileEntry[];
  return Promise.all(files.map((entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject))));
}

export function onPick(picker: HTMLInputElement, take: (files: File[]) => Promise<void>): void {
  picker.addEventListener("change", async () => {
    if (picker.files?.length) await take([...picker.files]);
    // Or choosing the same file again would be no change.
    picker.value = "";
  });
}
