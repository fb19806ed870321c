// The value of `--entries`, in the ways that people write an alphabet.

const numbersFrom = (first: number) => Array.from({ length: 16 }, (_, rank) => String(first + rank));

const RANGES = new Map([
  ["0-F", [..."0123456789ABCDEF"]],
  ["0-f", [..."0123456789abcdef"]],
  ["1-G", [..."123456789ABCDEFG"]],
  ["1-g", [..."123456789abcdefg"]],
  ["A-P", [..."ABCDEFGHIJKLMNOP"]],
  ["a-p", [..."abcdefghijklmnop"]],
  ["1-16", numbersFrom(1)],
  ["0-15", numbersFrom(0)],
]);

/** `null` unless there are 16. Whether they will do as entries is for the library to say. */
export function parseEntries(value: string): string[] | null {
  const words = value.split(/[\s,]+/).filter((word) => word !== "");
  const entries = words.length === 1 ? (RANGES.get(words[0]) ?? characters(words[0])) : words;
  return entries.length === 16 ? entries : null;
}

/** As a reader counts them: an emoji may be several code points. */
function characters(word: string): string[] {
  return Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
}
