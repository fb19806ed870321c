// Lines for the terminal. Nothing from a file or its name can act on it.
import { once } from "node:events";

const streams = [process.stdout, process.stderr];

for (const stream of streams) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    if (stream === process.stdout) warn(`hexadoku: cannot write: ${error.message}`);
    process.exit(2);
  });
}

/** The escapes are JSON's, so JSON stays JSON. */
function escapeControls(text: string): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[\p{Control}\p{Bidi_Control}\u2028\u2029]/gu, escape);
}

export function print(line: string): void {
  process.stdout.write(`${escapeControls(line)}\n`);
}

export function warn(line: string): void {
  process.stderr.write(`${escapeControls(line)}\n`);
}

/** Waits for a slow reader, so that output does not pile up in memory, and notices one that has gone. */
export async function flush(): Promise<void> {
  for (const stream of streams) {
    if (stream.writableNeedDrain || stream.errored) await once(stream, "drain");
  }
}
