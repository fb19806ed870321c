import { createReadStream } from "node:fs";
import { SIZE_LIMIT, decodeFile } from "hexadoku-validator/file";
import type { Report } from "hexadoku-validator";
import { warn } from "./output.js";

const END_OF_INPUT = process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** The text of a file or of standard input, the report on why it has none, or the reason that it cannot be opened. */
export async function readInput(path: string): Promise<string | Report | Error> {
  if (path === "-" && process.stdin.isTTY) warn(`Paste a grid, then press ${END_OF_INPUT}.`);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      chunks.push(chunk);
      // What has been read is enough for `decodeFile` to refuse.
      if (size > SIZE_LIMIT) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return new Error(`cannot be opened: ${REASONS[code] ?? message}.`);
  }
  return decodeFile(Buffer.concat(chunks));
}
