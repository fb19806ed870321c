import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { test } from "node:test";
import { outputOf } from "../../scripts/shell.js";
import { cleanEnv, succeed } from "../support/consumer.js";

const [, OLDEST] = /^rust-version = "(.+)"/m.exec(readFileSync("Cargo.toml", "utf8"));
const WASM = "wasm32-unknown-unknown";

/** An environment whose `cargo` is the oldest: from rustup, or else from conda-forge. */
function withOldestRust() {
  const install = ["toolchain", "install", OLDEST, "--profile", "minimal", "--target", WASM, "--no-self-update"];
  if (outputOf("rustup", install) !== null) return { ...cleanEnv, RUSTUP_TOOLCHAIN: OLDEST };
  const prefix = resolve(`target/rust-${OLDEST}`);
  const packages = [`rust=${OLDEST}`, `rust-std-${WASM}=${OLDEST}`];
  succeed(".", "micromamba", ["create", "-qy", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages]);
  return { ...cleanEnv, PATH: `${prefix}/bin${delimiter}${cleanEnv.PATH}` };
}

test(`both crates compile with Rust ${OLDEST}, natively and to wasm`, () => {
  const env = withOldestRust();
  assert.ok(succeed(".", "cargo", ["--version"], { env }).startsWith(`cargo ${OLDEST}`));
  for (const target of [[], ["--lib", "--target", WASM]]) {
    succeed(".", "cargo", ["check", "--locked", "--workspace", "--target-dir", "target/oldest", ...target], { env });
  }
});
