// The wasm modules, each as `wasm-pack build --target web` makes it. wasm-pack gets the target and wasm-bindgen itself.
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, fromPathOrConda, outputOf, root, run, say } from "./shell.js";

/** The crate of each module: its folder, its name, and what else Cargo is told. */
const MODULES = {
  hexadoku: { crate: ".", name: "hexadoku_validator", args: [], env: {} },
  validate: {
    crate: ".",
    name: "hexadoku_validator",
    args: ["--no-default-features", "--features", "wasm-verdict"],
    // In the same folder, this build and the plain one would each undo the other.
    env: { CARGO_TARGET_DIR: join(root, "target/verdict") },
  },
  picture: { crate: "picture", name: "hexadoku_picture", args: [], env: {} },
};

/** @typedef {keyof typeof MODULES} Module */

/** @param {Module} module */
export function wasmFiles(module) {
  const folder = join(root, "target/wasm", module);
  const named = (/** @type {string} */ ending) => join(folder, MODULES[module].name + ending);
  return { folder, glue: named(".js"), types: named(".d.ts"), wasm: named("_bg.wasm") };
}

/** @param {Module[]} modules */
export async function buildWasm(modules) {
  const wasmPack = await findWasmPack();
  // Where wasm-pack cannot download wasm-bindgen, it compiles it. Unoptimised, that takes half the time.
  const unoptimised = { CARGO_PROFILE_RELEASE_OPT_LEVEL: "0" };
  // The first undoes that for our own code.
  const settings = ["profile.release.opt-level=3", `target.wasm32-unknown-unknown.rustflags=${pathRemappings()}`];
  const cargoArgs = ["--locked", ...settings.flatMap((setting) => ["--config", setting])];
  for (const module of modules) {
    const { crate, args } = MODULES[module];
    const env = { ...process.env, ...unoptimised, ...MODULES[module].env };
    say(`Building ${module}.wasm.`);
    const output = ["--target", "web", "--no-pack", "--out-dir", wasmFiles(module).folder];
    await run(wasmPack, ["--log-level", "warn", "build", crate, ...output, "--", ...cargoArgs, ...args], { env });
  }
}

/** Panic messages name source files, and must not name the folders of whoever built them. */
function pathRemappings() {
  const folders = {
    cargo: process.env.CARGO_HOME ?? join(homedir(), ".cargo"),
    // With rust-src installed, the standard library's files are named by their place in here.
    rust: outputOf("rustc", ["--print", "sysroot"]),
  };
  return JSON.stringify(Object.entries(folders).map(([name, folder]) => `--remap-path-prefix=${folder}=${name}`));
}

/** Installs it if need be. @returns {Promise<string>} the program */
export async function findWasmPack() {
  if (outputOf("cargo", ["--version"]) === null) fail("Rust is needed. Install it from https://rustup.rs.");
  const found = fromPathOrConda("wasm-pack");
  if (found) return found;
  say("Compiling wasm-pack. This happens once, and takes a few minutes.");
  // Later versions need a newer Rust than this project does.
  await run("cargo", ["install", "wasm-pack@0.14.0", "--debug"], {
    advice: "If Cargo asks for a newer rustc, run `rustup update`. If it finds no `cc`, install a C compiler.",
  });
  return "wasm-pack";
}
