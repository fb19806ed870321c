import { BOX_SIDE, LAST_CELL, SIDE } from "./geometry.js";

/** The key code of a key that an input method has taken. */
const INPUT_METHOD_KEY = 229;

/** Safari reports the Enter that ends a composition as not composing, and only its key code tells. */
export function belongsToComposition(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY;
}

/** The cell that a key leads to in the ARIA grid pattern, or `undefined` if it is no key for moving. */
export function destination(event: KeyboardEvent, from: number): number | undefined {
  if (event.altKey || belongsToComposition(event)) return undefined;
  const [row, column] = [Math.floor(from / SIDE), from % SIDE];
  const last = SIDE - 1;
  const within = (line: number) => Math.max(0, Math.min(last, line));
  const at = (row: number, column: number) => within(row) * SIDE + within(column);
  const isFar = event.ctrlKey || event.metaKey;
  const moves: Record<string, number | undefined> = {
    ArrowUp: at(row - 1, column),
    ArrowDown: at(row + 1, column),
    ArrowLeft: at(row, column - 1),
    ArrowRight: at(row, column + 1),
    PageUp: at(row - BOX_SIDE, column),
    PageDown: at(row + BOX_SIDE, column),
    Home: at(isFar ? 0 : row, 0),
    End: at(isFar ? last : row, last),
    Enter: Math.min(LAST_CELL, from + 1),
  };
  return moves[event.key];
}
