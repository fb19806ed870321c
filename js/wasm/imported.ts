// The wasm as a module import, since workerd compiles none from bytes.
import module from "#wasm-file";

export function wasm(): BufferSource | WebAssembly.Module {
  return module;
}
