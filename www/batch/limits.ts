// How much text the page takes in hand at once, in characters.

/** Some 40 grids. A keystroke in the textarea lays them all out and judges them again. */
export const MOST_FOR_SEVERAL_GRIDS = 25_000;
/** Reading this much takes a few frames. A longer text is left to the worker. */
export const MOST_AT_ONCE = 250_000;

/** Whether a text is shown a grid at a time. */
export function isLong(text: string, gridCount: number): boolean {
  return text.length > (gridCount > 1 ? MOST_FOR_SEVERAL_GRIDS : MOST_AT_ONCE);
}
