// The text that `js/wasm/inlined.ts` unpacks.
import { compress } from "lzma1";
import { sortIntoParts } from "../../js/wasm/parts.js";

const BEST_COMPRESSION = 9;

/** @param {Uint8Array} wasm */
export function pack(wasm) {
  return Buffer.from(compress(sortIntoParts(wasm), BEST_COMPRESSION)).toString("base64");
}
