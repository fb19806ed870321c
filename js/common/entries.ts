// The 16 entries of a grid, in the ways that people write an alphabet.

const numbersFrom = (first: number) => Array.from({ length: 16 }, (_, rank) => String(first + rank));

/** The commonest first. */
export const USUAL_ALPHABETS = new Map([
  ["0-F", [..."0123456789ABCDEF"]],
  ["1-16", numbersFrom(1)],
  ["1-G", [..."123456789ABCDEFG"]],
  ["A-P", [..."ABCDEFGHIJKLMNOP"]],
  ["0-15", numbersFrom(0)],
]);

/** `null` unless there are 16. Whether they will do as entries is for the library to say. */
export function parseEntries(value: string): string[] | null {
  const words = value.split(/[\s,]+/).filter((word) => word !== "");
  const entries = words.length === 1 ? (range(words[0]) ?? characters(words[0])) : words;
  return entries.length === 16 ? entries : null;
}

/** `a-p` is `A-P` in small letters. */
function range(name: string): string[] | undefined {
  const inSmallLetters = () => USUAL_ALPHABETS.get(name.toUpperCase())?.map((entry) => entry.toLowerCase());
  return USUAL_ALPHABETS.get(name) ?? (name === name.toLowerCase() ? inSmallLetters() : undefined);
}

/** As a reader counts them: an emoji may be several code points. */
function characters(word: string): string[] {
  // Firefox before 125 has no segmenter.
  return Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment) : [...word];
}
