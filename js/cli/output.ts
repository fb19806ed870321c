// Lines for the terminal. Nothing from a file or its name can act on it.
import { once } from "node:events";
import { styleText } from "node:util";

export type Colour = "red" | "green" | "yellow";
type Part = string | { text: string; colour?: Colour };
export type Line = string | Part[];

const streams = [process.stdout, process.stderr];

/** Streams whose reader has gone, as `head` does. The work goes on, since the exit status speaks for every grid. */
const closed = new Set<NodeJS.WriteStream>();

/** A system call for each row would take a tenth of the time, so this many characters are gathered for one. */
const MOST_UNWRITTEN = 8192;
let unwritten = "";

/** What `showStatus` has left on the terminal. */
let status = "";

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

function render(part: Part): string {
  if (typeof part === "string") return escapeControls(part);
  const text = escapeControls(part.text);
  return part.colour ? styleText(part.colour, text, { stream: process.stdout }) : text;
}

function write(stream: NodeJS.WriteStream, text: string): void {
  if (stream.isTTY) eraseStatus();
  if (!closed.has(stream)) stream.write(text);
}

export function print(line: Line): void {
  unwritten += `${[line].flat().map(render).join("")}\n`;
  if (process.stdout.isTTY || unwritten.length > MOST_UNWRITTEN) writePrinted();
}

export function writePrinted(): void {
  if (unwritten) write(process.stdout, unwritten);
  unwritten = "";
}

export function warn(line: string): void {
  writePrinted();
  write(process.stderr, `${render(line)}\n`);
}

/** Shows ASCII text on the last line of the terminal, until another line is written there. */
export function showStatus(text: string): void {
  // A line that wraps could not be erased. A terminal that does not know its width says 0.
  status = text.padEnd(status.length).slice(0, (process.stderr.columns || Infinity) - 1);
  process.stderr.write(`\r${status}`);
}

export function eraseStatus(): void {
  if (status) process.stderr.write(`\r${" ".repeat(status.length)}\r`);
  status = "";
}

/** Waits for a slow reader, so that output does not pile up in memory, and notices one that has gone. */
export async function flush(): Promise<void> {
  for (const stream of streams.filter((stream) => !closed.has(stream))) {
    // An error ends the wait too, and is handled above.
    if (stream.writableNeedDrain || stream.errored) await once(stream, "drain").catch(() => {});
  }
}
