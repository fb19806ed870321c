// The wasm as the user of the slim entry hands it in.
let given: BufferSource | WebAssembly.Module | undefined;

export function give(source: BufferSource | WebAssembly.Module): void {
  given = source;
}

export function wasm(): BufferSource | WebAssembly.Module {
  if (!given) throw new Error("hexadoku-validator/slim needs its wasm first: call init() or initSync().");
  return given;
}
