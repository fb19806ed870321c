// The wasm inside the script, in the spelling of `scripts/build/inline.js`.
import { length, order, spelled } from "#inlined";

export function wasm(): BufferSource | WebAssembly.Module {
  const bytes = new Uint8Array(length);
  for (let at = 0, read = 0; at < length; at++) {
    let rank = digit(read++);
    if (rank >= 84) rank = (rank - 83) * 86 - 2 + digit(read++);
    bytes[at] = order.charCodeAt(rank);
  }
  return bytes;
}

/** The digits are `(` to `~`, without the backslash. */
function digit(at: number): number {
  const code = spelled.charCodeAt(at);
  return code - (code > 92 ? 41 : 40);
}
