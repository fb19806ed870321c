/** The task allows no longer entry, and the stylesheet has a font size for each length up to this. */
export const LONGEST_ENTRY = 5;

/** An emoji counts once. Firefox before 125 has no segmenter, and counts its code points. */
export function countCharacters(entry: string): number {
  const isPlain = /^[ -~]*$/.test(entry);
  return [...(isPlain || !Intl.Segmenter ? entry : new Intl.Segmenter().segment(entry))].length;
}
