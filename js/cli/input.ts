import { type PathLike, createReadStream } from "node:fs";
import { SIZE_LIMIT } from "hexadoku-validator/file";
import { textOf } from "../common/files.js";
import { warn } from "./output.js";

export const STANDARD_INPUT = "-";

const END_OF_INPUT = process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  ELOOP: "its link goes in a circle",
  EACCES: "permission is denied",
};

export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? "<stdin>" : path;
}

export function cannotOpen(error: unknown): Error {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new Error(`cannot be opened: ${REASONS[code] ?? message}.`);
}

/** The text of a file or of standard input, or the reason that it cannot be opened. */
export async function readInput(path: PathLike, wanted: "a grid" | "the puzzle"): Promise<string | Error> {
  if (path === STANDARD_INPUT && process.stdin.isTTY) warn(`Paste ${wanted}, then press ${END_OF_INPUT}.`);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      chunks.push(chunk);
      // What has been read is enough to refuse it.
      if (size > SIZE_LIMIT) break;
    }
  } catch (error) {
    return cannotOpen(error);
  }
  return textOf(Buffer.concat(chunks));
}
