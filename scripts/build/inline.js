// Spells wasm as ASCII for `js/wasm/inlined.ts` to read.
//
// Base64 cuts across bytes, which hides their repeats from gzip. Here each byte has its own spelling: one digit
// for the 84 commonest, and two for the rest.

const DIGITS = Array.from({ length: 87 }, (_, index) => String.fromCharCode(40 + index)).filter(
  (digit) => digit !== "\\",
);
const SHORT = 84;

/** @param {Uint8Array} bytes @returns {string} the source of a module */
export function inlinedModule(bytes) {
  const counts = Array.from({ length: 256 }, () => 0);
  for (const byte of bytes) counts[byte]++;
  const order = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const spellings = counts.map((_, byte) => {
    const rank = order.indexOf(byte);
    const rest = rank - SHORT;
    return rank < SHORT
      ? DIGITS[rank]
      : DIGITS[SHORT + Math.floor(rest / DIGITS.length)] + DIGITS[rest % DIGITS.length];
  });
  return [
    `export const length = ${bytes.length};`,
    `export const order = ${JSON.stringify(String.fromCharCode(...order))};`,
    `export const spelled = "${Array.from(bytes, (byte) => spellings[byte]).join("")}";`,
  ].join("\n");
}
