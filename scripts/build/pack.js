// The text that `js/wasm/inlined.ts` unpacks.
import { compress } from "lzma1";
import { USUAL_SETTINGS } from "../../js/wasm/lzma.js";
import { sortIntoParts } from "../../js/wasm/parts.js";

const BEST_COMPRESSION = 9;

/** @param {Uint8Array} wasm */
export function pack(wasm) {
  const packed = compress(sortIntoParts(wasm), BEST_COMPRESSION);
  if (packed[0] !== USUAL_SETTINGS) throw new Error("lzma1 has used settings that js/wasm/lzma.js cannot read.");
  return Buffer.from(packed).toString("base64");
}
