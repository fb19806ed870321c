// The three wasm builds, each with the glue that wasm-pack generates for it.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { outputOf, root, run, say } from "../setup/shell.js";
import { ensureToolchain } from "../setup/toolchain.js";

/** @typedef {"full" | "small" | "picture"} Variant */

/**
 * Turns down the optimisations that copy code. `docs/performance.md` has what they save and cost.
 * An option that LLVM does not know stops the build, so these are all long-standing ones.
 */
const LESS_CODE = [
  // Less inlining, and no unrolled loops.
  "-Cllvm-args=-inline-threshold=50",
  "-Cllvm-args=-unroll-threshold=0",
  "-Cno-vectorize-loops",
  "-Cno-vectorize-slp",
  // No copy of a loop's test before it, and no extra variables for its addresses and stores.
  "-Cllvm-args=-rotation-max-header-size=0",
  "-Cllvm-args=-disable-lsr",
  "-Cllvm-args=-disable-licm-promotion",
];

/** @param {Variant} variant */
export function wasmFiles(variant) {
  const folder = join(root, "target/wasm", variant);
  return { folder, glue: join(folder, "hexadoku_validator.js"), wasm: join(folder, "optimised.wasm") };
}

export async function buildWasm() {
  const { wasmPack, wasmOpt, env } = await ensureToolchain();
  for (const variant of /** @type {Variant[]} */ (["small", "full", "picture"])) {
    // Reading a picture is all loops over pixels, which those options would slow.
    const flags = ["-Ctarget-feature=+simd128", ...(variant === "picture" ? [] : LESS_CODE), ...pathRemappings()];
    say(`Building the ${variant} wasm.`);
    const { folder, wasm } = wasmFiles(variant);
    const packing = ["--quiet", "build", "--target", "web", "--mode", "no-install", "--no-pack", "--out-dir", folder];
    run(wasmPack, [...packing, "--", "--locked", "--no-default-features", "--features", `wasm-${variant}`], {
      // Other flags in the same folder would have cargo compile the shared dependencies anew each time.
      env: {
        ...env,
        CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
        ...(variant === "picture" && { CARGO_TARGET_DIR: join(root, "target/picture") }),
      },
    });
    optimise(wasmOpt, join(folder, "hexadoku_validator_bg.wasm"), wasm);
  }
}

/** Panic messages name source files, and must not name the folders of whoever built them. */
function pathRemappings() {
  const folders = {
    cargo: process.env.CARGO_HOME ?? join(homedir(), ".cargo"),
    // With rust-src installed, the standard library's files are named by their place in here.
    rust: outputOf("rustc", ["--print", "sysroot"]),
    "": root,
  };
  return Object.entries(folders).map(([name, folder]) => `--remap-path-prefix=${folder}=${name}`);
}

/** wasm-opt is the slow step, so it runs only when its input has changed. @param {string[]} wasmOpt @param {string} input @param {string} output */
function optimise([program, ...first], input, output) {
  const features = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];
  const flags = [
    "-O3",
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
