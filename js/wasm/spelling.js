// How the wasm is spelled inside a script. Base64 cuts across bytes, which hides their repeats from gzip, and so costs
// over a quarter more (`docs/performance.md`). Here each byte has a spelling of its own, in characters that need no
// escape: one digit for the commonest bytes, and two for the rest. A table of the bytes, commonest first, leads.

const FIRST_DIGIT = "(".charCodeAt(0);
const BACKSLASH = "\\".charCodeAt(0);
/** From `(` to `~`, without the backslash. */
const DIGITS = 86;
/** The last two digits each start a pair, which is just enough for 256 bytes. */
const SINGLES = DIGITS - 2;

/** @param {Uint8Array} bytes */
export function spell(bytes) {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  const table = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const numbers = [...table, ...Array.from(bytes, (byte) => table.indexOf(byte))];

  const digit = (/** @type {number} */ value) =>
    String.fromCharCode(FIRST_DIGIT + value + Number(FIRST_DIGIT + value >= BACKSLASH));
  const pair = (/** @type {number} */ rest) => digit(SINGLES + Math.floor(rest / DIGITS)) + digit(rest % DIGITS);
  return numbers.map((number) => (number < SINGLES ? digit(number) : pair(number - SINGLES))).join("");
}

/** @param {string} spelled */
export function unspell(spelled) {
  const bytes = new Uint8Array(spelled.length);
  let [read, length] = [0, 0];
  const next = () => {
    const code = spelled.charCodeAt(read++);
    return code - FIRST_DIGIT - Number(code > BACKSLASH);
  };
  for (; read < spelled.length; length++) {
    const first = next();
    const number = first < SINGLES ? first : SINGLES + (first - SINGLES) * DIGITS + next();
    // The first 256 numbers are the table, and the rest are places in it.
    bytes[length] = length < 256 ? number : bytes[number];
  }
  return bytes.subarray(256, length);
}
