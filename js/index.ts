export { check, checkAll, complete, findMistakes, repair, setCell, toTaskFormat } from "./calls.js";
export type * from "./types.js";
export { validate } from "./validate.js";
