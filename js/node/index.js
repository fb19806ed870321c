// A static import of a missing file would fail before any code could say why.
import library from "./index.cjs";

export const {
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
  validate,
} = library;
