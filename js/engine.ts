// The boundary: starts the module on first use, and passes text in.
import { initSync, reserve } from "#glue";
import { wasm } from "#wasm";

const encoder = /* @__PURE__ */ new TextEncoder();
let memory: WebAssembly.Memory | undefined;
let address = 0;
let size = 0;
let buffer = /* @__PURE__ */ new Uint8Array(0);

export function start(): WebAssembly.Memory {
  if (memory) return memory;
  const module = wasm();
  try {
    return (memory = initSync({ module }).memory);
  } catch (cause) {
    throw startFailure(cause);
  }
}

export function startFailure(cause: unknown): Error {
  const needs =
    "It needs WebAssembly with SIMD, and a Content-Security-Policy must allow 'wasm-unsafe-eval' in script-src.";
  return new Error(`hexadoku-validator cannot start. ${needs} (${cause})`, { cause });
}

/** Copies a text into the module's buffer, and gives its length in bytes. */
export function send(text: string): number {
  // A view becomes empty when the memory grows.
  if (buffer.length <= text.length) makeRoom(text.length + 1);
  const { read, written } = encoder.encodeInto(text, buffer);
  if (read === text.length) return written;
  makeRoom(written + 3 * (text.length - read));
  return encoder.encodeInto(text, buffer).written;
}

function makeRoom(needed: number): void {
  const memory = start();
  // The slack spares a text that grows by keystrokes a new buffer each time.
  if (size < needed) address = reserve((size = needed + (needed >> 3) + 4096));
  buffer = new Uint8Array(memory.buffer, address, size);
}

export function wrongType(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${expected}, not ${value === null ? "null" : typeof value}.`);
}
