// The wasm inside the script.
import spelled from "#inlined";
import { unspell } from "./spelling.js";

export function wasm(): BufferSource | WebAssembly.Module {
  return unspell(spelled);
}
