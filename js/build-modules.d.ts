// Modules that `build.js` supplies.
declare module "#base64" {
  const base64: string;
  export default base64;
}
declare module "#gzipped" {
  const gzipped: Uint8Array;
  export default gzipped;
}
declare module "#too-large" {
  /** What `check` says of a text that is too large, as JSON. */
  const report: string;
  export default report;
}
declare module "#wasm-file" {
  const module: WebAssembly.Module;
  export default module;
}
declare module "*.css" {
  const text: string;
  export default text;
}
/** The version in `package.json`. */
declare const VERSION: string;
