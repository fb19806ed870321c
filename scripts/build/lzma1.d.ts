// The package gives its source as its types, which does not pass our strict settings. `tsconfig.json` points here.
export function compress(bytes: Uint8Array, level: number): Uint8Array;
