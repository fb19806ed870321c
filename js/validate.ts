import { isBufferValid, reserveBuffer } from "#glue";
import { start } from "./engine.js";
import { wrongType } from "./errors.js";
import { SIZE_LIMIT } from "./limit.js";

/**
 * The task's judge. The text is a line of usable characters, then 16 lines of 16 entries.
 * A text of more than 32 Mi characters is `"INVALID"`.
 * @throws TypeError if `text` is not a string.
 */
export function validate(text: string): "VALID" | "INVALID" {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  return text.length <= SIZE_LIMIT && isBufferValid(fillBuffer(text)) ? "VALID" : "INVALID";
}

const MOST_BYTES_PER_CODE_UNIT = 3;
/** Room to spare, so that a text which grows by keystrokes does not get a new buffer each time. */
const SLACK = { bytes: 4096, factor: 1.125 };

const encoder = /* @__PURE__ */ new TextEncoder();
let address = 0;
let size = 0;
let buffer = /* @__PURE__ */ new Uint8Array(0);

/** Copies a text into the buffer of `src/wasm/buffer.rs`, and gives its length in bytes. */
function fillBuffer(text: string): number {
  // A view becomes empty when the memory grows.
  if (buffer.length <= text.length) makeRoom(text.length + 1);
  const { read, written } = encoder.encodeInto(text, buffer);
  if (read === text.length) return written;
  makeRoom(written + MOST_BYTES_PER_CODE_UNIT * (text.length - read));
  return encoder.encodeInto(text, buffer).written;
}

function makeRoom(needed: number): void {
  const memory = start();
  if (size < needed) address = reserveBuffer((size = Math.ceil(needed * SLACK.factor) + SLACK.bytes));
  buffer = new Uint8Array(memory.buffer, address, size);
}
