export type * from "#glue";
export {
  advise,
  check,
  checkAll,
  complete,
  findMistakes,
  grade,
  quoteEntry,
  repair,
  reviewPaper,
  setCell,
  toTaskFormat,
  usualAlphabets,
} from "./calls.js";
export { validate } from "./validate.js";
