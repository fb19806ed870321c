// Builds what the page needs of the package, and starts Vite's server with this script's arguments.
import { join } from "node:path";
import { install, root, run } from "./shell.js";
import { buildWasm } from "./wasm.js";

/** @type {import("./wasm.js").Module[]} */
const modules = ["hexadoku", "picture"];
await Promise.all([install(".", "www"), buildWasm(modules)]);
// It needs esbuild, which a fresh clone has only now.
const { buildBundles } = await import("../js/build.js");
await buildBundles(modules);
const vite = ["node_modules/vite/bin/vite.js", ...process.argv.slice(2)];
await run(process.execPath, vite, { cwd: join(root, "www"), stdio: "inherit" });
