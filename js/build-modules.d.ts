// Modules that `scripts/build/package.js` supplies.
declare module "#inlined" {
  const spelled: string;
  export default spelled;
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
