// The wasm inside the script. It is packed, since as plain Base64 it would set off a bundler's warning about size.
import base64 from "#inlined";
import { decompress } from "./lzma.js";
import { joinParts } from "./parts.js";

export function wasm(): BufferSource | WebAssembly.Module {
  const characters = atob(base64);
  const packed = new Uint8Array(characters.length);
  for (let at = 0; at < packed.length; at++) packed[at] = characters.charCodeAt(at);
  return joinParts(decompress(packed));
}
