// The classic script: everything, under one global.
export * from "./index.js";
export { GridView } from "./view.js";
