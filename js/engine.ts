import { initSync } from "#glue";
import { wasm } from "#wasm";
import { startFailure } from "./errors.js";

let memory: WebAssembly.Memory | undefined;

/** Starts the module, the first time that it is called. */
export function start(): WebAssembly.Memory {
  if (memory) return memory;
  const module = wasm();
  try {
    return (memory = initSync({ module }).memory);
  } catch (cause) {
    throw startFailure(cause);
  }
}
