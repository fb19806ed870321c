import { join } from "node:path";
import { buildAll } from "./build/all.js";
import { findImportCycle } from "./import-cycles.js";
import { ensurePackages } from "./setup/packages.js";
import { ensureLinters } from "./setup/python.js";
import { SetupError, main, root, run } from "./setup/shell.js";
import { WASM_TARGET } from "./setup/toolchain.js";

await main(async () => {
  const cycle = findImportCycle(join(root, "src"));
  if (cycle) throw new SetupError(`These files import each other: ${cycle.join(" → ")}`);
  // `tsc` needs the declarations of the generated glue.
  await buildAll();
  ensurePackages("tests");
  const advice = "If the program is missing: rustup component add rustfmt clippy.";
  const denied = ["--", "-D", "warnings"];
  for (const manifest of ["Cargo.toml", "tests/fuzz/Cargo.toml"]) {
    run("cargo", ["fmt", "--manifest-path", manifest, "--check"], { advice });
    run("cargo", ["clippy", "--manifest-path", manifest, "--locked", "--all-targets", ...denied], { advice });
  }
  run("cargo", ["clippy", "--locked", "--all-targets", "--features", "picture", ...denied]);
  for (const features of ["wasm-validate", "wasm-small", "wasm-full", "wasm-picture"]) {
    run("cargo", [
      "clippy",
      "--locked",
      "--lib",
      "--target",
      WASM_TARGET,
      "--no-default-features",
      "--features",
      features,
      ...denied,
    ]);
  }
  run(process.execPath, ["tests/node_modules/prettier/bin/prettier.cjs", "--check", "."]);
  run(process.execPath, ["tests/node_modules/oxlint/bin/oxlint", "--deny-warnings"]);
  for (const project of [".", "www/offline", "tests/compat"]) {
    run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", project]);
  }
  run(process.execPath, ["scripts/compat.js"]);
  const python = ensureLinters();
  for (const linter of [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]]) {
    run(python, ["-m", ...linter, "."], { cwd: join(root, "trainer") });
  }
});
