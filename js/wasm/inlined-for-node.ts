// The wasm inside the script, for Node, which downloads nothing and starts sooner without unpacking it.
import base64 from "#base64";

export function wasm(): BufferSource | WebAssembly.Module {
  return Buffer.from(base64, "base64");
}
