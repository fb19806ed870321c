// Runs of wasm instructions repeat far more often than their operands do. So the bytes compress better with each kind of
// operand in a part of its own. `docs/performance.md` has the saving.

const [INSTRUCTIONS, LOCALS, CONSTANTS, ALIGNMENTS, OFFSETS] = [0, 1, 2, 3, 4];
const PARTS = 5;
/** The parts come after their lengths. */
const HEADER_LENGTH = PARTS * Uint32Array.BYTES_PER_ELEMENT;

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

/** @param {Uint8Array} wasm */
export function sortIntoParts(wasm) {
  const parts = Array.from({ length: PARTS }, () => /** @type {number[]} */ ([]));
  let part = INSTRUCTIONS;
  for (const byte of wasm) {
    parts[part].push(byte);
    part = partAfter(part, byte);
  }
  const header = new Uint8Array(Uint32Array.from(parts, ({ length }) => length).buffer);
  return Uint8Array.from([...header, ...parts.flat()]);
}

/** @param {Uint8Array} sorted */
export function joinParts(sorted) {
  const lengths = new Uint32Array(sorted.slice(0, HEADER_LENGTH).buffer);
  const next = lengths.map((_, part) => lengths.subarray(0, part).reduce((sum, length) => sum + length, HEADER_LENGTH));
  const wasm = new Uint8Array(sorted.length - HEADER_LENGTH);
  for (let at = 0, part = INSTRUCTIONS; at < wasm.length; part = partAfter(part, wasm[at++])) {
    wasm[at] = sorted[next[part]++];
  }
  return wasm;
}
