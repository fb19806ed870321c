/**
 * The oldest browsers that the package and the page are built for. Chrome 115 is the first to compile a module of this
 * size on the main thread, and Safari 16.4 the first with wasm SIMD.
 */
export const BROWSERS = ["chrome115", "firefox115", "safari16.4"];
