export const BOX_SIDE = 4;
export const SIDE = BOX_SIDE * BOX_SIDE;
export const CELLS = SIDE * SIDE;
export const LAST_CELL = CELLS - 1;
