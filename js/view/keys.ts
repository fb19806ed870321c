/** The cell that a key leads to in the ARIA grid pattern, or `undefined` if it is no key for moving. */
export function destination(event: KeyboardEvent, from: number): number | undefined {
  if (event.altKey || event.isComposing) return undefined;
  const [row, column] = [from >> 4, from & 15];
  const at = (row: number, column: number) => Math.max(0, Math.min(15, row)) * 16 + Math.max(0, Math.min(15, column));
  const isFar = event.ctrlKey || event.metaKey;
  const moves: Record<string, number | undefined> = {
    ArrowUp: at(row - 1, column),
    ArrowDown: at(row + 1, column),
    ArrowLeft: at(row, column - 1),
    ArrowRight: at(row, column + 1),
    PageUp: at(row - 4, column),
    PageDown: at(row + 4, column),
    Home: at(isFar ? 0 : row, 0),
    End: at(isFar ? 15 : row, 15),
    Enter: Math.min(255, from + 1),
  };
  return moves[event.key];
}
