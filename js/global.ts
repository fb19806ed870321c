// The classic script: everything under one global, and the tag.
export * from "./index.js";
export { HexadokuGrid } from "./element.js";
export { GridView } from "./view.js";
