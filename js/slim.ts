import { start } from "./engine.js";
import { startFailure } from "./errors.js";
import { give } from "./wasm/given.js";

export * from "./index.js";

/** A `WebAssembly.Module`. The type is spelled out so that these declarations need no DOM types. */
type CompiledModule = object;

/** What is needed of a `fetch` response. */
interface Fetched {
  ok: boolean;
  status: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** Starts the module from the bytes of `hexadoku-validator/hexadoku.wasm`, or from a module compiled from them. */
export function initSync(wasm: ArrayBuffer | ArrayBufferView | CompiledModule): void {
  give(wasm);
  start();
}

/** Like {@link initSync}, but compiles in the background, and also takes the result of `fetch`. */
export async function init(
  wasm: ArrayBuffer | ArrayBufferView | CompiledModule | Fetched | PromiseLike<Fetched>,
): Promise<void> {
  let source: object = await wasm;
  if ("arrayBuffer" in source) {
    const response = source as Fetched;
    if (!response.ok)
      throw new Error(`hexadoku-validator cannot start: its wasm came with HTTP status ${response.status}.`);
    source = await response.arrayBuffer();
  }
  const compiled = source instanceof WebAssembly.Module ? source : WebAssembly.compile(source as BufferSource);
  initSync(await Promise.resolve(compiled).catch((cause: unknown) => Promise.reject(startFailure(cause))));
}
