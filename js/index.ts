export { check, checkAll, complete, repair, setCell, toTaskFormat } from "./calls.js";
export type * from "./types.js";
export { validate } from "./validate.js";
