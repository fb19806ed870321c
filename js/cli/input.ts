import { createReadStream } from "node:fs";
import { decodeFile } from "../file.js";
import { SIZE_LIMIT } from "../limit.js";
import { tooLarge } from "../refusal.js";
import type { Report } from "../types.js";
import { warn } from "./output.js";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** The text of a file or of standard input, the report on why it has none, or the reason that it cannot be opened. */
export async function readInput(path: string): Promise<string | Report | Error> {
  if (path === "-" && process.stdin.isTTY) warn("Paste a grid, then press Ctrl+D.");
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > SIZE_LIMIT) return tooLarge();
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return new Error(`cannot be opened: ${REASONS[code] ?? message}.`);
  }
  return decodeFile(Buffer.concat(chunks));
}
