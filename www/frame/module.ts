// Starts the wasm module. The page and its workers import the package's slim entry, and share this one copy.
import wasmUrl from "hexadoku-validator/hexadoku.wasm?url";
import { initSync } from "hexadoku-validator/slim";
import { SUMMARY } from "../words.js";

export async function startModule(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(await wasmBytes());
  initSync(module);
  return module;
}

async function wasmBytes(): Promise<BufferSource> {
  // The single file holds it in a `data:` address, and its policy allows no fetch at all.
  const [, base64] = wasmUrl.split(";base64,");
  if (base64) return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(SUMMARY.noWasm(response.status));
  return response.arrayBuffer();
}
