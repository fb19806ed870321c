// The two wasm builds, each with the glue that wasm-pack generates for it.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { root, run, say } from "../setup/shell.js";
import { ensureToolchain } from "../setup/toolchain.js";
import { write } from "./output.js";

/** @typedef {"full" | "validate"} Variant */

/** @param {Variant} variant */
export function wasmFiles(variant) {
  const folder = join(root, "target/wasm", variant);
  return { folder, glue: join(folder, "hexadoku_validator.js"), wasm: join(folder, "optimised.wasm") };
}

export async function buildWasm() {
  const { wasmPack, wasmOpt, env } = await ensureToolchain();
  // Panic messages name source files, and must not name the folders of whoever built them.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${cargoHome}=cargo`, `--remap-path-prefix=${root}=`];
  const crate = stageManifest();
  for (const variant of /** @type {Variant[]} */ (["validate", "full"])) {
    say(`Building the ${variant} wasm.`);
    const { folder, wasm } = wasmFiles(variant);
    const packing = [
      "--quiet",
      "build",
      crate,
      "--target",
      "web",
      "--mode",
      "no-install",
      "--no-pack",
      "--out-dir",
      folder,
    ];
    run(wasmPack, [...packing, "--", "--locked", "--no-default-features", "--features", `wasm-${variant}`], {
      env: { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
    });
    optimise(wasmOpt, join(folder, "hexadoku_validator_bg.wasm"), wasm);
  }
}

/**
 * Cargo skips link-time optimisation for a crate that is also an rlib, which costs a seventh of the size.
 * So wasm-pack gets a copy of the manifest that makes the same source a cdylib only.
 */
function stageManifest() {
  const folder = join(root, "target/wasm/crate");
  const library = `crate-type = ["cdylib"]\npath = ${JSON.stringify(join(root, "src/lib.rs"))}`;
  const manifest = readFileSync(join(root, "Cargo.toml"), "utf8").replace(/^crate-type = .*/m, () => library);
  write(join(folder, "Cargo.toml"), `${manifest}\n[workspace]\n`);
  write(join(folder, "Cargo.lock"), readFileSync(join(root, "Cargo.lock")));
  return folder;
}

/** wasm-opt is the slow step, so it runs only when its input has changed. @param {string[]} wasmOpt @param {string} input @param {string} output */
function optimise([program, ...first], input, output) {
  const features = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];
  const flags = [
    "-Oz",
    "--converge",
    "--low-memory-unused",
    "--zero-filled-memory",
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
    ...features.map((name) => `--enable-${name}`),
  ];
  const wanted = createHash("sha256").update(readFileSync(input)).update(flags.join()).digest("hex");
  const stamp = `${output}.source`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  run(program, [...first, ...flags, input, "-o", output]);
  writeFileSync(stamp, wanted);
}
