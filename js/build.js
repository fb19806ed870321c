// Bundles the npm package into `dist/package`, from the wasm modules that `scripts/wasm.js` has built.
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build, transformSync } from "esbuild";
import { root, run } from "../scripts/shell.js";
import { wasmFiles } from "../scripts/wasm.js";
import { BROWSERS } from "./browsers.js";

/** @typedef {import("../scripts/wasm.js").Module} Module */

/**
 * @typedef {object} Bundle
 * @property {string} entry its source
 * @property {Module} [module] the wasm that it runs
 * @property {"inlined" | "inlined-for-node" | "imported" | "given"} [wasm] the file in `js/wasm` that supplies that
 * @property {string[]} files
 */

/** @type {Bundle[]} */
const BUNDLES = [
  { entry: "index", module: "hexadoku", wasm: "inlined", files: ["esm/index.js", "cjs/index.js"] },
  { entry: "index", module: "hexadoku", wasm: "inlined-for-node", files: ["cjs/index.node.js"] },
  { entry: "index", module: "hexadoku", wasm: "imported", files: ["esm/index.workerd.js"] },
  { entry: "slim", module: "hexadoku", wasm: "given", files: ["esm/slim.js", "cjs/slim.js"] },
  { entry: "global", module: "hexadoku", wasm: "inlined", files: ["hexadoku.global.js"] },
  { entry: "validate", module: "validate", wasm: "inlined", files: ["esm/validate.js", "cjs/validate.js"] },
  { entry: "validate", module: "validate", wasm: "imported", files: ["esm/validate.workerd.js"] },
  { entry: "picture", module: "picture", wasm: "inlined", files: ["esm/picture.js", "cjs/picture.js"] },
  { entry: "picture", module: "picture", wasm: "imported", files: ["esm/picture.workerd.js"] },
  { entry: "view", files: ["esm/view.js", "cjs/view.js"] },
  { entry: "element", files: ["esm/element.js", "cjs/element.js"] },
  { entry: "file", files: ["esm/file.js", "cjs/file.js"] },
  { entry: "cli/main", files: ["cli.cjs"] },
];

/** The command imports the package by its name, like any other app. @type {import("esbuild").BuildOptions} */
const FOR_COMMAND = { platform: "node", target: "node20.19", external: ["hexadoku-validator"] };

/** In characters. Spaces that are never read cost no memory. */
const PAST_ANY_LIMIT = 2 ** 28;

const folder = join(root, "dist/package");
const read = (/** @type {string[]} */ ...path) => readFileSync(join(...path), "utf8");

export async function buildPackage() {
  rmSync(folder, { recursive: true, force: true });
  await Promise.all([buildBundles(["hexadoku", "validate", "picture"]).then(writeLicences), writeDeclarations()]);
  writeFileSync(join(folder, "cjs/package.json"), '{ "type": "commonjs" }\n');
  cpSync(join(root, "js/view/view.css"), join(folder, "view.css"));
}

/** Those that need no other wasm than this. @param {Module[]} modules @returns {Promise<string[]>} their sources */
export async function buildBundles(modules) {
  for (const module of modules) cpSync(wasmFiles(module).wasm, join(folder, `${module}.wasm`));
  const bundles = BUNDLES.filter(({ module }) => !module || modules.includes(module));
  const results = await Promise.all(bundles.flatMap((bundle) => bundle.files.map((file) => buildFile(bundle, file))));
  return results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
}

/** @param {Bundle} bundle @param {string} file */
function buildFile(bundle, file) {
  const format = file.startsWith("esm/") ? "esm" : file.includes("cjs") ? "cjs" : "iife";
  return build({
    absWorkingDir: root,
    entryPoints: [`js/${bundle.entry}.ts`],
    outfile: join(folder, file),
    bundle: true,
    metafile: true,
    format,
    // A bundler minifies the others, and a stack trace shows their lines.
    ...(format === "iife" && { globalName: "Hexadoku", minify: true }),
    ...(bundle.entry === "cli/main" ? FOR_COMMAND : { target: BROWSERS }),
    // Its paths are meant for `tsc`.
    tsconfigRaw: "{}",
    define: {
      VERSION: JSON.stringify(JSON.parse(read(root, "package.json")).version),
      // The glue's `init`, which is left out, names the wasm through it, and a library of the command makes a `require`.
      "import.meta.url": bundle.entry === "cli/main" ? "__filename" : "undefined",
    },
    inject: bundle.wasm ? ["js/wasm/codecs.ts"] : [],
    plugins: [supply(bundle)],
  });
}

/** Resolves the imports that differ from bundle to bundle. @param {Bundle} bundle @returns {import("esbuild").Plugin} */
function supply({ entry, module = "hexadoku", wasm }) {
  return {
    name: "supply",
    setup(build) {
      // An app that imports the element and the functions gets the wasm only once.
      if (entry === "element") {
        build.onResolve({ filter: /\/(index|view)\.js$/ }, ({ path }) => ({
          path: `./${basename(path)}`,
          external: true,
        }));
      }
      build.onResolve({ filter: /^#(picture-)?glue$/ }, () => ({ path: wasmFiles(module).glue }));
      build.onResolve({ filter: /^#wasm$/ }, () => ({ path: join(root, `js/wasm/${wasm}.ts`) }));
      build.onResolve({ filter: /^#wasm-file$/ }, () => ({ path: `../${module}.wasm`, external: true }));
      build.onResolve({ filter: /^#(base64|gzipped)$/ }, ({ path }) => ({ path, namespace: "wasm" }));
      build.onLoad({ filter: /^/, namespace: "wasm" }, ({ path }) => {
        const contents = readFileSync(wasmFiles(module).wasm);
        if (path === "#base64") return { contents, loader: "base64" };
        return { contents: gzipSync(contents, { level: 9 }), loader: "binary" };
      });
      build.onResolve({ filter: /^#too-large$/ }, ({ path }) => ({ path, namespace: "report" }));
      build.onLoad({ filter: /^/, namespace: "report" }, async () => ({ contents: await tooLarge(), loader: "text" }));
      build.onLoad({ filter: /\.css$/ }, ({ path }) => {
        const { code } = transformSync(read(path), { loader: "css", minify: true, target: BROWSERS });
        return { contents: code, loader: "text" };
      });
    },
  };
}

/** The entry for files runs no wasm, so it is given the module's report on a text that is past any limit. */
async function tooLarge() {
  const { glue, wasm } = wasmFiles("hexadoku");
  const { initSync, check } = await import(pathToFileURL(glue).href);
  initSync({ module: readFileSync(wasm) });
  return JSON.stringify(check(" ".repeat(PAST_ANY_LIMIT)));
}

/** The libraries are bundled in, so that the package installs alone. @param {string[]} sources */
function writeLicences(sources) {
  const libraries = new Set(sources.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...libraries].sort().map((library) => {
    const licence = readdirSync(join(root, library)).find((name) => /^licen[cs]e/i.test(name)) ?? "";
    return `# ${library.split("node_modules/").at(-1)}\n\n${read(root, library, licence)}`;
  });
  writeFileSync(join(folder, "THIRD-PARTY-LICENSES.md"), notices.join("\n"));
}

/** The main entry has the module's own types. Those of the other entries come from their sources. */
async function writeDeclarations() {
  await run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "js"]);
  // What follows is about loading the module, which the package does itself.
  const generated = (/** @type {Module} */ module) => read(wasmFiles(module).types).split("export type InitInput")[0];
  /** @type {Record<string, string>} */
  const declarations = { index: generated("hexadoku"), "picture-module": generated("picture") };
  for (const name of ["validate", "slim", "view", "view/types", "element", "file", "limit", "picture"]) {
    declarations[name] = read(root, `target/declarations/js/${name}.d.ts`)
      .replaceAll("#glue", name.includes("/") ? "../index.js" : "./index.js")
      .replaceAll("#picture-glue", "./picture-module.js");
  }
  for (const format of ["esm", "cjs"]) {
    mkdirSync(join(folder, format, "view"), { recursive: true });
    for (const [name, text] of Object.entries(declarations)) writeFileSync(join(folder, format, `${name}.d.ts`), text);
  }
  // A program that has both formats may declare the tag only once.
  writeFileSync(join(folder, "esm/element.d.ts"), 'export * from "../cjs/element.js";\n');
  writeFileSync(join(folder, "cjs/index.node.d.ts"), 'export * from "./index.js";\n');
}
