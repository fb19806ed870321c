// Everything in the npm package.
import { chmodSync, copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, transformSync } from "esbuild";
import { root, run } from "../setup/shell.js";
import { TARGETS, write } from "./output.js";
import { pack } from "./pack.js";
import { wasmFiles } from "./wasm.js";

/** Packing takes a second, so it is done once for all bundles. @type {Record<string, string | undefined>} */
const packed = {};

/**
 * @typedef {object} Bundle
 * @property {string} entry its source
 * @property {import("./wasm.js").Variant} [variant] the wasm build; "full" unless given
 * @property {"inlined" | "imported" | "given"} [wasm] the module in `js/wasm` that supplies the wasm, if it needs one
 * @property {string[]} files
 */

/** @type {Bundle[]} */
const BUNDLES = [
  { entry: "js/index", wasm: "inlined", files: ["esm/index.js", "cjs/index.js"] },
  { entry: "js/index", wasm: "imported", files: ["esm/index.workerd.js"] },
  { entry: "js/slim", wasm: "given", files: ["esm/slim.js", "cjs/slim.js"] },
  { entry: "js/global", wasm: "inlined", files: ["hexadoku.global.js"] },
  { entry: "js/validate", variant: "small", wasm: "inlined", files: ["esm/validate.js", "cjs/validate.js"] },
  { entry: "js/validate", variant: "small", wasm: "imported", files: ["esm/validate.workerd.js"] },
  { entry: "js/picture", variant: "picture", wasm: "inlined", files: ["esm/picture.js", "cjs/picture.js"] },
  { entry: "js/picture", variant: "picture", wasm: "imported", files: ["esm/picture.workerd.js"] },
  { entry: "js/view", files: ["esm/view.js", "cjs/view.js"] },
  { entry: "js/file", files: ["esm/file.js", "cjs/file.js"] },
  { entry: "cli/main", files: ["esm/cli.js"] },
];

const DECLARATIONS = ["index", "calls", "types", "validate", "slim", "view", "file", "limit", "picture"];
const WASM_NAMES = { full: "hexadoku.wasm", small: "validate.wasm", picture: "picture.wasm" };
const folder = join(root, "dist/package");

export async function buildPackage() {
  await Promise.all(BUNDLES.flatMap((bundle) => bundle.files.map((file) => buildBundle(bundle, file))));
  chmodSync(join(folder, "esm/cli.js"), 0o755);
  write(join(folder, "cjs/package.json"), '{ "type": "commonjs" }\n');
  for (const variant of /** @type {const} */ (["full", "small", "picture"])) {
    copyFileSync(wasmFiles(variant).wasm, join(folder, WASM_NAMES[variant]));
  }
  copyFileSync(join(root, "js/view/view.css"), join(folder, "view.css"));

  run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "js"]);
  for (const name of DECLARATIONS) {
    for (const format of ["esm", "cjs"]) {
      copyFileSync(join(root, `target/declarations/js/${name}.d.ts`), join(folder, format, `${name}.d.ts`));
    }
  }
}

/** @param {Bundle} bundle @param {string} file */
function buildBundle(bundle, file) {
  const format = file.startsWith("esm/") ? "esm" : file.startsWith("cjs/") ? "cjs" : "iife";
  const isCommand = bundle.entry.startsWith("cli/");
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  return build({
    entryPoints: [join(root, `${bundle.entry}.ts`)],
    outfile: join(folder, file),
    bundle: true,
    format,
    ...(format === "iife" && { globalName: "Hexadoku" }),
    target: TARGETS,
    minify: !isCommand,
    ...(isCommand && { banner: { js: "#!/usr/bin/env node" } }),
    // The command imports the package by its name, like any other app.
    external: ["node:*", "hexadoku-validator"],
    tsconfigRaw: "{}",
    // Only the glue's `init`, which is left out, names the wasm through `import.meta.url`.
    define: { VERSION: JSON.stringify(version), "import.meta.url": "undefined" },
    inject: bundle.wasm ? [join(root, "js/wasm/codecs.ts")] : [],
    plugins: [supply(bundle)],
  });
}

/** Resolves the imports that differ from bundle to bundle. @param {Bundle} bundle @returns {import("esbuild").Plugin} */
function supply({ variant = "full", wasm }) {
  return {
    name: "supply",
    setup(build) {
      build.onResolve({ filter: /^#(picture-)?glue$/ }, () => ({ path: wasmFiles(variant).glue }));
      build.onResolve({ filter: /^#wasm$/ }, () => ({ path: join(root, `js/wasm/${wasm}.ts`) }));
      build.onResolve({ filter: /^#wasm-file$/ }, () => ({ path: `../${WASM_NAMES[variant]}`, external: true }));
      build.onResolve({ filter: /^#inlined$/ }, () => ({ path: variant, namespace: "inlined" }));
      build.onLoad({ filter: /^/, namespace: "inlined" }, () => ({
        contents: (packed[variant] ??= pack(readFileSync(wasmFiles(variant).wasm))),
        loader: "text",
      }));
      build.onLoad({ filter: /\.css$/ }, ({ path }) => {
        const { code } = transformSync(readFileSync(path), { loader: "css", minify: true, target: TARGETS });
        return { contents: code, loader: "text" };
      });
    },
  };
}
