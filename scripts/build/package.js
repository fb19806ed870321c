// Everything in the npm package.
import { chmodSync, copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, transformSync } from "esbuild";
import { root, run } from "../setup/shell.js";
import { inlinedModule } from "./inline.js";
import { TARGETS, write } from "./output.js";
import { wasmFiles } from "./wasm.js";

/**
 * @typedef {object} Bundle
 * @property {string} entry its source in `js`
 * @property {import("./wasm.js").Variant} [variant] the wasm build; "full" unless given
 * @property {"inlined" | "imported" | "given" | "core"} wasm a module in `js/wasm`, or the bundle that has the wasm
 * @property {string[]} files
 */

/** @type {Bundle[]} */
const BUNDLES = [
  { entry: "core", wasm: "inlined", files: ["esm/core.js", "cjs/core.js"] },
  { entry: "index", wasm: "core", files: ["esm/index.js", "cjs/index.js"] },
  { entry: "view", wasm: "core", files: ["esm/view.js", "cjs/view.js"] },
  { entry: "cli", wasm: "core", files: ["esm/cli.js"] },
  { entry: "slim", wasm: "given", files: ["esm/slim.js", "cjs/slim.js"] },
  { entry: "index", wasm: "imported", files: ["esm/index.workerd.js"] },
  { entry: "global", wasm: "inlined", files: ["hexadoku.global.js"] },
  { entry: "validate", variant: "validate", wasm: "inlined", files: ["esm/validate.js", "cjs/validate.js"] },
  { entry: "validate", variant: "validate", wasm: "imported", files: ["esm/validate.workerd.js"] },
];

const DECLARATIONS = ["index", "calls", "types", "validate", "slim", "view"];
const WASM_NAMES = { full: "hexadoku.wasm", validate: "validate.wasm" };
const folder = join(root, "dist/package");

export async function buildPackage() {
  await Promise.all(BUNDLES.flatMap((bundle) => bundle.files.map((file) => buildBundle(bundle, file))));
  chmodSync(join(folder, "esm/cli.js"), 0o755);
  write(join(folder, "cjs/package.json"), '{ "type": "commonjs" }\n');
  copyFileSync(wasmFiles("full").wasm, join(folder, WASM_NAMES.full));
  copyFileSync(wasmFiles("validate").wasm, join(folder, WASM_NAMES.validate));
  copyFileSync(join(root, "js/view/view.css"), join(folder, "view.css"));

  run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "js"]);
  for (const name of DECLARATIONS) {
    for (const format of ["esm", "cjs"]) {
      copyFileSync(join(root, `target/declarations/${name}.d.ts`), join(folder, format, `${name}.d.ts`));
    }
  }
}

/** @param {Bundle} bundle @param {string} file */
function buildBundle(bundle, file) {
  const format = file.startsWith("esm/") ? "esm" : file.startsWith("cjs/") ? "cjs" : "iife";
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  return build({
    entryPoints: [join(root, `js/${bundle.entry}.ts`)],
    outfile: join(folder, file),
    bundle: true,
    format,
    ...(format === "iife" && { globalName: "Hexadoku" }),
    target: TARGETS,
    minify: bundle.entry !== "cli",
    external: ["node:*"],
    define: { VERSION: JSON.stringify(version) },
    inject: bundle.wasm === "core" ? [] : [join(root, "js/wasm/codecs.ts")],
    plugins: [supply(bundle)],
  });
}

/** Resolves the imports that differ from bundle to bundle. @param {Bundle} bundle @returns {import("esbuild").Plugin} */
function supply({ variant = "full", wasm }) {
  return {
    name: "supply",
    setup(build) {
      if (wasm === "core") {
        build.onResolve({ filter: /\/(index|calls|validate|drawing)\.js$/ }, () => ({
          path: "./core.js",
          external: true,
        }));
      }
      build.onResolve({ filter: /^#glue$/ }, () => ({ path: wasmFiles(variant).glue }));
      build.onResolve({ filter: /^#wasm$/ }, () => ({ path: join(root, `js/wasm/${wasm}.ts`) }));
      build.onResolve({ filter: /^#wasm-file$/ }, () => ({ path: `../${WASM_NAMES[variant]}`, external: true }));
      build.onResolve({ filter: /^#inlined$/ }, () => ({ path: variant, namespace: "inlined" }));
      build.onLoad({ filter: /^/, namespace: "inlined" }, () => ({
        contents: inlinedModule(readFileSync(wasmFiles(variant).wasm)),
      }));
      build.onLoad({ filter: /\.css$/ }, ({ path }) => {
        const { code } = transformSync(readFileSync(path), { loader: "css", minify: true, target: TARGETS });
        return { contents: code, loader: "text" };
      });
    },
  };
}
