// A static import of a missing file would fail before any code could say why.
import library from "./index.cjs";

export const { check, checkAll, complete, findMistakes, repair, setCell, toTaskFormat, validate } = library;
