// How the wasm is spelled inside a script, so that gzip can find its repeats. `docs/performance.md` has the savings.
//
// - Base64 cuts across bytes. Here each byte has a spelling of its own, in characters that need no escape: one digit
//   for the commonest bytes, and two for the rest. A table of the bytes, commonest first, leads.
// - Runs of instructions repeat far more often than their operands do, so each kind of operand goes in a part of its own.

const FIRST_DIGIT = "(".charCodeAt(0);
const BACKSLASH = "\\".charCodeAt(0);
/** From `(` to `~`, without the backslash. */
const DIGITS = 86;
/** The last two digits each start a pair, which is just enough for 256 bytes. */
const SINGLES = DIGITS - 2;
const BYTE_VALUES = 256;

const [TABLE, INSTRUCTIONS, LOCALS, CONSTANTS, ALIGNMENTS, OFFSETS] = [0, 1, 2, 3, 4, 5];

/**
 * The part of the byte that follows this one. Data is taken for instructions too, which does no harm.
 * @param {number} part @param {number} byte
 */
function partAfter(part, byte) {
  const isNumberUnfinished = byte >= 0x80;
  if (part !== INSTRUCTIONS) return isNumberUnfinished ? part : part === ALIGNMENTS ? OFFSETS : INSTRUCTIONS;
  if (byte >= 0x20 && byte <= 0x22) return LOCALS; // local.get, local.set and local.tee
  if (byte >= 0x28 && byte <= 0x3e) return ALIGNMENTS; // the loads and stores
  return byte === 0x41 ? CONSTANTS : INSTRUCTIONS; // i32.const
}

/** @param {Uint8Array} bytes */
export function spell(bytes) {
  const counts = new Uint32Array(BYTE_VALUES);
  for (const byte of bytes) counts[byte]++;
  const table = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const parts = [table, [], [], [], [], []];
  let part = INSTRUCTIONS;
  for (const byte of bytes) {
    parts[part].push(table.indexOf(byte));
    part = partAfter(part, byte);
  }

  const digit = (/** @type {number} */ value) =>
    String.fromCharCode(FIRST_DIGIT + value + Number(FIRST_DIGIT + value >= BACKSLASH));
  const pair = (/** @type {number} */ rest) => digit(SINGLES + Math.floor(rest / DIGITS)) + digit(rest % DIGITS);
  const spellNumber = (/** @type {number} */ number) => (number < SINGLES ? digit(number) : pair(number - SINGLES));
  return parts.map((numbers) => numbers.map(spellNumber).join("")).join(" ");
}

/** @param {string} spelled */
export function unspell(spelled) {
  const parts = spelled.split(" ");
  const read = parts.map(() => 0);
  const nextDigit = (/** @type {number} */ part) => {
    const code = parts[part].charCodeAt(read[part]++);
    return code - FIRST_DIGIT - Number(code > BACKSLASH);
  };
  const nextNumber = (/** @type {number} */ part) => {
    const first = nextDigit(part);
    return first < SINGLES ? first : SINGLES + (first - SINGLES) * DIGITS + nextDigit(part);
  };

  const table = Uint8Array.from({ length: BYTE_VALUES }, () => nextNumber(TABLE));
  const bytes = new Uint8Array(spelled.length);
  let length = 0;
  for (let part = INSTRUCTIONS; read[part] < parts[part].length; part = partAfter(part, bytes[length++])) {
    bytes[length] = table[nextNumber(part)];
  }
  return bytes.subarray(0, length);
}
