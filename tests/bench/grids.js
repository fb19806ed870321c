// Seeded random grids, for the benchmark and the tests.

export const HEX = [..."0123456789ABCDEF"];
const CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ:.;_";

/** @typedef {(bound: number) => number} Random a whole number below the bound */

/** @param {number} seed @returns {Random} */
export function seeded(seed) {
  let state = seed * 2654435761 || 1;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  };
}

/** @param {Random} random @param {number} count @param {number} bound @returns {number[]} different numbers */
export function some(random, count, bound) {
  const all = [...Array(bound).keys()];
  return Array.from({ length: count }, () => all.splice(random(all.length), 1)[0]);
}

/**
 * A valid grid. It starts from a pattern and leaves it by exchanging entries along closed chains between two rows
 * of a band or two columns of a stack, which keeps every unit whole.
 * @param {Random} random @param {string[]} [alphabet]
 */
export function validCells(random, alphabet = HEX) {
  const names = some(random, 16, 16).map((index) => alphabet[index]);
  const cells = Array.from({ length: 256 }, (_, cell) => names[((cell >> 4) * 4 + (cell >> 6) + cell) % 16]);
  for (let round = 0; round < 200; round++) {
    const [along, across] = random(2) ? [1, 16] : [16, 1];
    const first = random(16);
    const [a, b] = [first * across, (first ^ (1 + random(3))) * across];
    let step = random(16);
    const leaving = cells[a + step * along];
    for (let arriving; arriving !== leaving;) {
      arriving = cells[b + step * along];
      let next = 0;
      while (next < 16 && cells[a + next * along] !== arriving) next++;
      [cells[a + step * along], cells[b + step * along]] = [arriving, cells[a + step * along]];
      step = next;
    }
  }
  return cells;
}

/** Sixteen entries of 1 to 5 characters. @param {Random} random */
export function wordAlphabet(random) {
  const words = new Set();
  while (words.size < 16) words.add(Array.from({ length: 1 + random(5) }, () => CHARACTERS[random(66)]).join(""));
  return [...words];
}

/** The grid with another of its entries in some cells. @param {Random} random @param {string[]} cells @param {number} count */
export function spoilt(random, cells, count) {
  const result = [...cells];
  for (const cell of some(random, count, 256)) while (result[cell] === cells[cell]) result[cell] = cells[random(256)];
  return result;
}

/** Two cells share a row, a column or a box if their indices agree in these bits. */
const UNIT_BITS = [0b1111_0000, 0b0000_1111, 0b1100_1100];

/** The entries that no other cell of its units holds. @param {string[]} cells @param {number} cell @param {string[]} [alphabet] */
export function fitting(cells, cell, alphabet = HEX) {
  const seen = new Set(cells.filter((_, at) => at !== cell && UNIT_BITS.some((bits) => ((at ^ cell) & bits) === 0)));
  return alphabet.filter((entry) => !seen.has(entry));
}

/** The indices of the empty cells, which hold "", shuffled. @param {Random} random @param {string[]} cells */
function shuffledGaps(random, cells) {
  return some(random, 256, 256).filter((cell) => cells[cell] === "");
}

/**
 * The grid with right entries added, until it has `count` entries.
 * @param {Random} random @param {string[]} cells @param {string[]} solution @param {number} count
 */
export function filledTo(random, cells, solution, count) {
  const [result, gaps] = [[...cells], shuffledGaps(random, cells)];
  for (const cell of gaps.slice(256 - count)) result[cell] = solution[cell];
  return result;
}

/**
 * The grid with wrong entries in `count` of its empty cells, none of which breaks a rule; fewer if no more fit.
 * @param {Random} random @param {string[]} cells @param {string[]} solution @param {number} count
 */
export function withSlips(random, cells, solution, count) {
  const [result, alphabet] = [[...cells], [...new Set(solution)]];
  let left = count;
  for (const cell of shuffledGaps(random, cells)) {
    if (left === 0) break;
    const wrong = fitting(result, cell, alphabet).filter((entry) => entry !== solution[cell]);
    if (wrong.length === 0) continue;
    result[cell] = wrong[random(wrong.length)];
    left--;
  }
  return result;
}

/** @param {string[]} cells @param {string} [separator] */
export function rowsText(cells, separator = " ") {
  return Array.from({ length: 16 }, (_, row) => `${cells.slice(row * 16, row * 16 + 16).join(separator)}\n`).join("");
}

/** In the task's format, as one flat string like a file's, not a chain of pieces. @param {string[]} cells */
export function taskText(cells) {
  return [[...new Set(cells.join(""))].sort().join(" "), rowsText(cells)].join("\n");
}
