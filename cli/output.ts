// Lines for the terminal. Nothing from a file or its name can act on it.
import { once } from "node:events";

const streams = [process.stdout, process.stderr];

/** Streams whose reader has gone, as `head` does. The work goes on, since the exit status speaks for every grid. */
const closed = new Set<NodeJS.WriteStream>();

for (const stream of streams) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE" || closed.has(stream)) return void closed.add(stream);
    if (stream === process.stdout) warn(`hexadoku: cannot write: ${error.message}`);
    process.exit(2);
  });
}

/** The escapes are JSON's, so JSON stays JSON. */
function escapeControls(text: string): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[\p{Control}\p{Bidi_Control}\u2028\u2029]/gu, escape);
}

function writeLine(stream: NodeJS.WriteStream, line: string): void {
  if (!closed.has(stream)) stream.write(`${escapeControls(line)}\n`);
}

export function print(line: string): void {
  writeLine(process.stdout, line);
}

export function warn(line: string): void {
  writeLine(process.stderr, line);
}

/** Waits for a slow reader, so that output does not pile up in memory, and notices one that has gone. */
export async function flush(): Promise<void> {
  for (const stream of streams.filter((stream) => !closed.has(stream))) {
    // An error ends the wait too, and is handled above.
    if (stream.writableNeedDrain || stream.errored) await once(stream, "drain").catch(() => {});
  }
}
