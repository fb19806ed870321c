// The wasm inside the script. It is gzipped, since as plain Base64 it would set off Vite's warning about size.
import { gunzipSync } from "fflate";
import gzipped from "#gzipped";

export function wasm(): BufferSource | WebAssembly.Module {
  return gunzipSync(gzipped);
}
