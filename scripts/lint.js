import { join } from "node:path";
import { ensureLinters } from "./python.js";
import { fromPathOrConda, install, root, run, say } from "./shell.js";

// `tsc` needs the declarations of the wasm modules, and the page those of the package.
await Promise.all([install("www", "tests"), run(process.execPath, ["scripts/build.js"])]);

const advice = "If the program is missing: rustup component add rustfmt clippy.";
const forWasm = ["--lib", "--target", "wasm32-unknown-unknown"];
const fuzzer = ["--manifest-path", "tests/fuzz/Cargo.toml"];
for (const crates of [["--all"], fuzzer]) await run("cargo", ["fmt", ...crates, "--check"], { advice });
for (const build of [
  ["--workspace", "--all-targets", "--all-features"],
  ["--workspace", ...forWasm],
  ["--no-default-features", "--features", "wasm-verdict", ...forWasm],
  [...fuzzer, "--target-dir", "target"],
]) {
  await run("cargo", ["clippy", "--locked", ...build, "--", "-D", "warnings"], { advice });
}

await run(process.execPath, ["tests/node_modules/prettier/bin/prettier.cjs", "--check", "."]);
await run(process.execPath, ["tests/node_modules/oxlint/bin/oxlint", "--deny-warnings"]);
for (const project of [".", "www"]) await run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", project]);

const actionlint = fromPathOrConda("actionlint");
if (actionlint) await run(actionlint, []);
else say("The GitHub workflows were not checked. That takes actionlint or micromamba.");

const python = await ensureLinters();
for (const linter of [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]]) {
  await run(python, ["-m", ...linter, "."], { cwd: join(root, "picture/trainer") });
}
