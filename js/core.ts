// What the main entry and the view share, so that an app with both carries and starts the wasm once.
export * from "./index.js";
export * from "./view/drawing.js";
