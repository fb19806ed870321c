// Runs of wasm instructions repeat far more often than their operands do. So the bytes compress better with each kind of
// operand in a part of its own. `docs/performance.md` has the saving.

/** The kinds of byte. Each has a part, but the last goes with the opcodes, from which it nearly follows. */
const [DEPTH, CONSTANT, OFFSET, LONG_OFFSET, LOCAL, OPCODE, ALIGNMENT] = [0, 1, 2, 3, 4, 5, 6];
const PARTS = OPCODE + 1;
/** The parts come after their lengths. */
const HEADER_LENGTH = PARTS * Uint32Array.BYTES_PER_ELEMENT;

/**
 * The kind of the byte that follows this one. A mistake, as in data, does no harm, since both directions make it.
 * @param {number} kind @param {number} byte
 */
function kindAfter(kind, byte) {
  if (kind === OPCODE) {
    if (byte >= 0x20 && byte <= 0x22) return LOCAL; // local.get, local.set and local.tee
    if (byte >= 0x28 && byte <= 0x3e) return ALIGNMENT; // the loads and stores
    if (byte === 0x41 || byte === 0x42) return CONSTANT; // i32.const and i64.const
    return byte === 0x0c || byte === 0x0d ? DEPTH : OPCODE; // br and br_if
  }
  if (kind === ALIGNMENT) return OFFSET;
  const isNumberFinished = byte < 0x80;
  return isNumberFinished ? OPCODE : kind === OFFSET ? LONG_OFFSET : kind;
}

/** @param {Uint8Array} wasm */
export function sortIntoParts(wasm) {
  const parts = Array.from({ length: PARTS }, () => /** @type {number[]} */ ([]));
  let kind = OPCODE;
  for (const byte of wasm) {
    parts[Math.min(kind, OPCODE)].push(byte);
    kind = kindAfter(kind, byte);
  }
  const header = new Uint8Array(Uint32Array.from(parts, ({ length }) => length).buffer);
  return Uint8Array.from([...header, ...parts.flat()]);
}

/** @param {Uint8Array} sorted */
export function joinParts(sorted) {
  const lengths = new Uint32Array(sorted.slice(0, HEADER_LENGTH).buffer);
  const next = lengths.map((_, part) => lengths.subarray(0, part).reduce((sum, length) => sum + length, HEADER_LENGTH));
  const wasm = new Uint8Array(sorted.length - HEADER_LENGTH);
  for (let at = 0, kind = OPCODE; at < wasm.length; at++) {
    wasm[at] = sorted[next[Math.min(kind, OPCODE)]++];
    kind = kindAfter(kind, wasm[at]);
  }
  return wasm;
}
