// Makes `dist/package`, and with `--page` also `dist/site` and `dist/hexadoku.html`.
import { install, run } from "./shell.js";
import { buildWasm } from "./wasm.js";

const withPage = process.argv.includes("--page");
await Promise.all([install(".", ...(withPage ? ["www"] : [])), buildWasm(["hexadoku", "validate", "picture"])]);
// It needs esbuild, which a fresh clone has only now.
const { buildPackage } = await import("../js/build.js");
await buildPackage();
if (withPage) await run("npm", ["run", "build", "--prefix", "www"]);
