// Modules that `scripts/build/package.js` supplies.
declare module "#inlined" {
  const base64: string;
  export default base64;
}
declare module "#wasm-file" {
  const module: WebAssembly.Module;
  export default module;
}
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}
/** The version in `package.json`. */
declare const VERSION: string;
