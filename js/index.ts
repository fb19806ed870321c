export type * from "#glue";
export { check, checkAll, complete, findMistakes, repair, setCell, toTaskFormat } from "./calls.js";
export { validate } from "./validate.js";
