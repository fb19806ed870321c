// Undoes the `compress` of the package lzma1, whose own `decompress` is 13 times the size and takes twice the time.
// The LZMA SDK's specification explains the format: bytes, and copies of earlier bytes. There, a copy is a
// match and an old distance a rep. Only the usual settings are read, lc = 3, lp = 0 and pb = 2.
import { RangeDecoder, evenOdds } from "./range-decoder.js";

/** The first byte of a stream with those settings. */
export const USUAL_SETTINGS = 0x5d;
const [SIZE_AT, HEADER_LENGTH] = [5, 13];
const SHORTEST_COPY = 2;
/** Some odds are kept apart by the place in the output, modulo this. */
const PHASES = 4;

/** A state sums up the last few steps. From this one on, the last step was a copy. */
const FIRST_STATE_AFTER_COPY = 7;
const STATE_AFTER_BYTE = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5];
/** Each is the state if the step before was a byte, and if it was a copy. */
const [AFTER_NEW_DISTANCE, AFTER_OLD_DISTANCE, AFTER_COPY_OF_ONE] = [
  [7, 10],
  [8, 11],
  [9, 11],
];

/** @param {Uint8Array} packed */
export function decompress(packed) {
  const output = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(SIZE_AT, true));
  const decoder = new RangeDecoder(packed.subarray(HEADER_LENGTH));
  const [readByte, readDistance] = [byteReader(decoder), distanceReader(decoder)];
  const [readNewLength, readOldLength] = [lengthReader(decoder), lengthReader(decoder)];
  const [isCopy, isOld, isNotLast, isNotSecond, isNotThird, isMoreThanOne] = Array.from({ length: 6 }, () =>
    evenOdds(STATE_AFTER_BYTE.length * PHASES),
  );
  /** The last four, the latest first. */
  const distances = [1, 1, 1, 1];

  for (let at = 0, state = 0; at < output.length;) {
    const phase = at % PHASES;
    const followsCopy = state >= FIRST_STATE_AFTER_COPY;
    if (!decoder.bit(isCopy, state * PHASES + phase)) {
      output[at] = readByte(at > 0 ? output[at - 1] : 0, followsCopy ? output[at - distances[0]] : -1);
      state = STATE_AFTER_BYTE[state];
      at++;
      continue;
    }
    let length = 1;
    let states = AFTER_COPY_OF_ONE;
    if (!decoder.bit(isOld, state)) {
      length = readNewLength(phase);
      distances.pop();
      distances.unshift(readDistance(length));
      states = AFTER_NEW_DISTANCE;
    } else {
      const age =
        decoder.bit(isNotLast, state) && (decoder.bit(isNotSecond, state) ? 2 + decoder.bit(isNotThird, state) : 1);
      distances.unshift(distances.splice(age, 1)[0]);
      if (age > 0 || decoder.bit(isMoreThanOne, state * PHASES + phase)) {
        length = readOldLength(phase);
        states = AFTER_OLD_DISTANCE;
      }
    }
    state = states[Number(followsCopy)];
    for (; length > 0; length--, at++) output[at] = output[at - distances[0]];
  }
  return output;
}

/** @param {RangeDecoder} decoder */
function byteReader(decoder) {
  const [VALUES, IGNORED_BITS] = [256, 5];
  // By the high bits of the byte before, then by whether a bit is expected to be nothing, 0 or 1.
  const odds = Array.from({ length: VALUES >> IGNORED_BITS }, () => evenOdds(3 * VALUES));
  /** @param {number} before @param {number} expected what the last copy would have gone on with, or -1 */
  return (before, expected) => {
    let read = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const expectedBit = expected < 0 ? -1 : (expected >> shift) & 1;
      const bit = decoder.bit(odds[before >> IGNORED_BITS], (1 + expectedBit) * VALUES + read);
      read = 2 * read + bit;
      if (bit !== expectedBit) expected = -1;
    }
    return read - VALUES;
  };
}

/** @param {RangeDecoder} decoder */
function lengthReader(decoder) {
  const [FEW_BITS, MANY_BITS] = [3, 8];
  const [isLonger, short, middling] = [2, PHASES << FEW_BITS, PHASES << FEW_BITS].map(evenOdds);
  const long = evenOdds(1 << MANY_BITS);
  return (/** @type {number} */ phase) => {
    if (!decoder.bit(isLonger, 0)) return SHORTEST_COPY + decoder.number(short, phase, FEW_BITS);
    if (!decoder.bit(isLonger, 1)) return SHORTEST_COPY + (1 << FEW_BITS) + decoder.number(middling, phase, FEW_BITS);
    return SHORTEST_COPY + (2 << FEW_BITS) + decoder.number(long, 0, MANY_BITS);
  };
}

/** A distance starts with its slot, which gives its two highest bits and how many follow. @param {RangeDecoder} decoder */
function distanceReader(decoder) {
  const [SLOT_BITS, LOW_BITS, LENGTHS, FIRST_WITH_MORE_BITS, FIRST_FAR] = [6, 4, 4, 4, 14];
  const [slots, low] = [LENGTHS << SLOT_BITS, 1 << LOW_BITS].map(evenOdds);
  const near = Array.from({ length: FIRST_FAR }, (_, slot) => evenOdds(1 << (slot >> 1)));
  return (/** @type {number} */ length) => {
    const slot = decoder.number(slots, Math.min(length - SHORTEST_COPY, LENGTHS - 1), SLOT_BITS);
    if (slot < FIRST_WITH_MORE_BITS) return 1 + slot;
    const bits = (slot >> 1) - 1;
    let distance = 1 + ((2 + (slot & 1)) << bits);
    if (slot < FIRST_FAR) return distance + decoder.numberBackwards(near[slot], 0, bits);
    for (let bit = bits - 1; bit >= LOW_BITS; bit--) distance += decoder.plainBit() << bit;
    return distance + decoder.numberBackwards(low, 0, LOW_BITS);
  };
}
