// The lower half of LZMA: bits that take less room the likelier they are.

/** The odds of a 0 are counted in 2048ths, and each bit moves them a 32nd of the way. */
const ODDS_BITS = 11;
const LEARNING_SHIFT = 5;
const BYTE_BITS = 8;
/** With no more bits than this, the range takes in another byte. */
const FEWEST_RANGE_BITS = 24;
const SIGN = 1 << 31;

/** A table of odds, all even. @param {number} length */
export function evenOdds(length) {
  return new Uint16Array(length).fill(1 << (ODDS_BITS - 1));
}

/** The range and the code have 32 bits and no sign, but are kept as signed numbers, which engines are quicker with. */
export class RangeDecoder {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    // The first byte is always 0, and the next four are the code.
    this.code = new DataView(bytes.buffer, bytes.byteOffset).getInt32(1);
    this.at = 5;
    this.range = ~0;
  }

  /** @param {number} zeros how much of the range stands for a 0 @param {number} ones */
  split(zeros, ones) {
    const isOne = (this.code ^ SIGN) >= (zeros ^ SIGN);
    if (isOne) this.code = (this.code - zeros) | 0;
    this.range = isOne ? ones : zeros;
    if (this.range >>> FEWEST_RANGE_BITS === 0) {
      this.range <<= BYTE_BITS;
      this.code = (this.code << BYTE_BITS) | this.bytes[this.at++];
    }
    return isOne ? 1 : 0;
  }

  /** A bit that is as likely 0 as 1. */
  plainBit() {
    return this.split(this.range >>> 1, this.range >>> 1);
  }

  /** @param {Uint16Array} odds @param {number} context which of them */
  bit(odds, context) {
    const chance = odds[context];
    const zeros = Math.imul(this.range >>> ODDS_BITS, chance);
    const bit = this.split(zeros, (this.range - zeros) | 0);
    odds[context] = bit
      ? chance - (chance >> LEARNING_SHIFT)
      : chance + (((1 << ODDS_BITS) - chance) >> LEARNING_SHIFT);
    return bit;
  }

  /**
   * The highest bit first, each in the context of those before it.
   * @param {Uint16Array} odds @param {number} context @param {number} bits
   */
  number(odds, context, bits) {
    let read = 1;
    while (read < 1 << bits) read = 2 * read + this.bit(odds, (context << bits) + read);
    return read - (1 << bits);
  }

  /** The same, but the lowest bit first. @param {Uint16Array} odds @param {number} context @param {number} bits */
  numberBackwards(odds, context, bits) {
    const forwards = this.number(odds, context, bits);
    let number = 0;
    for (let bit = 0; bit < bits; bit++) number = 2 * number + ((forwards >> bit) & 1);
    return number;
  }
}
