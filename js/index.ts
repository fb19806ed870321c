export type * from "#glue";
export {
  advise,
  candidates,
  check,
  checkAll,
  complete,
  findMistakes,
  grade,
  nextStep,
  quoteEntry,
  repair,
  reviewPaper,
  setCell,
  toTaskFormat,
  usualAlphabets,
} from "./calls.js";
export { validate } from "./validate.js";
