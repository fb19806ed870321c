// Stand-ins for hosts without text codecs, such as Jest's jsdom. The build injects them; no global changes.

class Encoder {
  encode(text: string): Uint8Array {
    const escaped = encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"));
    return Uint8Array.from(unescape(escaped), (byte) => byte.charCodeAt(0));
  }

  /** Writes all of the text or none, which callers cannot tell from a buffer that is too small. */
  encodeInto(text: string, buffer: Uint8Array): { read: number; written: number } {
    const bytes = this.encode(text);
    if (bytes.length > buffer.length) return { read: 0, written: 0 };
    buffer.set(bytes);
    return { read: text.length, written: bytes.length };
  }
}

class Decoder {
  decode(bytes: Uint8Array = new Uint8Array()): string {
    return decodeURIComponent(escape(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
  }
}

export const TextEncoder = globalThis.TextEncoder ?? Encoder;
export const TextDecoder = globalThis.TextDecoder ?? Decoder;
