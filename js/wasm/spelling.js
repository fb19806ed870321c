// How the wasm is spelled inside a script. Base64 cuts across bytes, which hides their repeats from gzip, and so costs
// over a quarter more (`docs/performance.md`). Here each byte has a spelling of its own, in characters that need no
// escape: one digit for the low bytes, which are the commonest in wasm, and two for the rest.

const FIRST_DIGIT = "(".charCodeAt(0);
const BACKSLASH = "\\".charCodeAt(0);
/** From `(` to `~`, without the backslash. */
const DIGITS = 86;
/** The last two digits each start a pair, which is just enough for 256 bytes. */
const SINGLES = DIGITS - 2;

/** @param {Uint8Array} bytes */
export function spell(bytes) {
  const digit = (/** @type {number} */ value) =>
    String.fromCharCode(FIRST_DIGIT + value + Number(FIRST_DIGIT + value >= BACKSLASH));
  const pair = (/** @type {number} */ rest) => digit(SINGLES + Math.floor(rest / DIGITS)) + digit(rest % DIGITS);
  return Array.from(bytes, (byte) => (byte < SINGLES ? digit(byte) : pair(byte - SINGLES))).join("");
}

/** @param {string} spelled */
export function unspell(spelled) {
  const bytes = new Uint8Array(spelled.length);
  let [read, length] = [0, 0];
  const next = () => {
    const code = spelled.charCodeAt(read++);
    return code - FIRST_DIGIT - Number(code > BACKSLASH);
  };
  while (read < spelled.length) {
    const first = next();
    bytes[length++] = first < SINGLES ? first : SINGLES + (first - SINGLES) * DIGITS + next();
  }
  return bytes.subarray(0, length);
}
