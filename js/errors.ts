export function startFailure(cause: unknown): Error {
  const needs =
    "It needs WebAssembly with SIMD, and a Content-Security-Policy must allow 'wasm-unsafe-eval' in script-src.";
  return new Error(`hexadoku-validator cannot start. ${needs} (${cause})`, { cause });
}

export function wrongType(name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${expected}, not ${value === null ? "null" : typeof value}.`);
}
