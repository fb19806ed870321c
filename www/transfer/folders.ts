// The files of a drop or a choice, with the folders walked as the command walks them.
import { compareNames, isHidden, isSystemFile } from "../../js/common/files.js";
import type { Source } from "../batch/table.js";

/** A file or a folder, whichever of a browser's two interfaces it came by. */
interface Entry {
  name: string;
  open(): Promise<File | Entry[]>;
}

declare global {
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
}

export function chosenFiles(files: File[]): Promise<Source[]> {
  return sourcesOf(files.map(ofFile));
}

/** Call it during the drop, before any wait. */
export async function droppedFiles({ items }: DataTransfer): Promise<Source[]> {
  const entries = [...items].flatMap((item) => {
    const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
    if (!entry?.isDirectory) return file ? ofFile(file) : [];
    // From `file://`, Chromium can list a folder only by its handle. Other browsers have no handles.
    return (
      item.getAsFileSystemHandle?.().then((handle) => (handle ? ofHandle(handle) : ofEntry(entry))) ?? ofEntry(entry)
    );
  });
  return sourcesOf(await Promise.all(entries));
}

function sourcesOf(entries: Entry[]): Promise<Source[]> {
  return walk(
    entries.length > 1 ? entries.filter(({ name }) => !isSystemFile(name) && name !== ".DS_Store") : entries,
    "",
  );
}

async function walk(entries: Entry[], folder: string): Promise<Source[]> {
  const found = entries
    .sort((a, b) => compareNames(a.name, b.name))
    .map(async (entry): Promise<Source[]> => {
      const name = folder + entry.name;
      const content = await entry.open().catch((error: Error) => error);
      if (content instanceof Error) return [{ name, content }];
      if (content instanceof File) return [{ name, content, stamp: `${content.size} ${content.lastModified} ${name}` }];
      const files = await walk(
        content.filter(({ name }) => !isHidden(name)),
        `${name}/`,
      );
      return files.length > 0 ? files : [{ name, content: null, stamp: name }];
    });
  return (await Promise.all(found)).flat();
}

function ofFile(file: File): Entry {
  return { name: file.name, open: async () => file };
}

function ofHandle(handle: FileSystemHandle): Entry {
  async function open(): Promise<File | Entry[]> {
    if (handle instanceof FileSystemFileHandle) return handle.getFile();
    const entries = [];
    for await (const child of (handle as FileSystemDirectoryHandle).values()) entries.push(ofHandle(child));
    return entries;
  }
  return { name: handle.name, open };
}

function ofEntry(entry: FileSystemEntry): Entry {
  async function open(): Promise<File | Entry[]> {
    if (entry.isFile) return new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // Chromium gives 100 entries at a time.
    const readSome = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    const entries = [];
    for (let some = await readSome(); some.length > 0; some = await readSome()) entries.push(...some.map(ofEntry));
    return entries;
  }
  return { name: entry.name, open };
}
