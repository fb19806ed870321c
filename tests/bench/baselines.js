// Two validators in JavaScript, as yardsticks. Both expect single spaces and line feeds.

const LISTABLE = /^[\w:.;]$/;

/** @param {number} unit 0 to 47 @param {number} step 0 to 15 */
function cellOf(unit, step) {
  const index = unit & 15;
  if (unit < 16) return index * 16 + step;
  return unit < 32 ? step * 16 + index : (index >> 2) * 64 + (index & 3) * 4 + (step >> 2) * 16 + (step & 3);
}

/** Strings, arrays and sets: the validator that anyone would write first. @param {string} text */
export function plain(text) {
  const lines = text.trimEnd().split("\n");
  if (lines.length !== 17) return "INVALID";
  const list = lines[0].split(" ");
  const cells = [];
  for (const line of lines.slice(1)) {
    const row = line.split(" ");
    if (row.length !== 16) return "INVALID";
    cells.push(...row);
  }
  const entries = [...new Set(cells)];
  const isUsable = (/** @type {string} */ entry) =>
    entry !== "" && entry.length <= 5 && entry.split("").every((c) => list.includes(c));
  if (entries.length !== 16 || !entries.every(isUsable) || !list.every((item) => LISTABLE.test(item))) return "INVALID";
  for (let turn = 0; turn < 48; turn++) {
    // Rows, columns and boxes take turns, so that a mistake is met early.
    const unit = (turn % 3) * 16 + Math.floor(turn / 3);
    const seen = new Set();
    for (let step = 0; step < 16; step++) seen.add(cells[cellOf(unit, step)]);
    if (seen.size < 16) return "INVALID";
  }
  return "VALID";
}

const isListable = Uint8Array.from({ length: 128 }, (_, code) => Number(LISTABLE.test(String.fromCharCode(code))));
const rankOf = new Uint8Array(128);
const tableKeys = new Int32Array(256);
const tableBits = new Uint16Array(256);
/** Sixteen columns, then sixteen boxes. */
const held = new Uint16Array(32);

/** One pass over character codes, with no allocation, that stops at the first fault. @param {string} text */
export function tuned(text) {
  const end = text.length;
  rankOf.fill(0);
  let position = 0;
  for (let ranks = 0, separator = 32; separator !== 10; position += 2) {
    if (separator !== 32 || position + 1 >= end) return "INVALID";
    const code = text.charCodeAt(position);
    if (code > 127 || isListable[code] === 0) return "INVALID";
    if (rankOf[code] === 0) rankOf[code] = ++ranks;
    separator = text.charCodeAt(position + 1);
  }
  tableKeys.fill(0);
  held.fill(0);
  let nextBit = 1;
  for (let top = 0; top < 16; top++) {
    let inRow = 0;
    for (let left = 0; left < 16; left++) {
      // The ranks of five characters, in base 67, stay below 2 ** 31.
      let number = 0;
      let code = 10;
      const limit = position + 5;
      for (; position < end && (code = text.charCodeAt(position)) > 32; position++) {
        const rank = code < 128 ? rankOf[code] : 0;
        if (rank === 0) return "INVALID";
        number = (Math.imul(number, 67) + rank) | 0;
      }
      if (position === end) code = 10;
      if (number === 0 || position++ > limit || code !== (left < 15 ? 32 : 10)) return "INVALID";
      let slot = Math.imul(number, 0x2545f491) >>> 24;
      for (let key; (key = tableKeys[slot]) !== number;) {
        if (key !== 0) {
          slot = (slot + 1) & 255;
        } else {
          if (nextBit > 0x8000) return "INVALID";
          tableKeys[slot] = number;
          tableBits[slot] = nextBit;
          nextBit <<= 1;
        }
      }
      const bit = tableBits[slot];
      const box = 16 + (top & 12) + (left >> 2);
      if (((inRow | held[left] | held[box]) & bit) !== 0) return "INVALID";
      inRow |= bit;
      held[left] |= bit;
      held[box] |= bit;
    }
  }
  return position >= end ? "VALID" : "INVALID";
}
