// The page, as a site and as one file. It is built against the finished package, like any other app.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "../setup/shell.js";
import { TARGETS, write } from "./output.js";

const POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'";
/** A browser neither fetches nor runs a script of this type. The page starts a worker with it when a picture comes. */
const READER = 'id="picture-reader" type="text/plain"';

/** @param {string} path */
const source = (path) => readFileSync(join(root, "www", path));
/** @param {string | Uint8Array} contents */
const integrity = (contents) => `sha256-${createHash("sha256").update(contents).digest("base64")}`;
/** @param {string | Uint8Array} contents */
const tag = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 10);

/** @param {string} entry @param {Record<string, string>} [define] */
function bundle(entry, define = {}) {
  // An empty tsconfig, or the paths meant for `tsc` would lead to the package's source.
  const options = { bundle: true, minify: true, target: TARGETS, tsconfigRaw: "{}", define };
  return buildSync({ ...options, entryPoints: [join(root, "www", entry)], write: false }).outputFiles[0].text;
}

/** @param {string} policy @param {Record<"head" | "download" | "script", string>} parts */
function page(policy, parts) {
  const icon = `data:image/svg+xml,${encodeURIComponent(source("icons/icon.svg").toString().trim())}`;
  const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}; ${policy}"><link rel="icon" href="${icon}">${parts.head}`;
  /** @type {Record<string, string>} */
  const filled = { ...parts, head };
  const template = source("index.html")
    .toString()
    .replace(/\s*\n\s*/g, "\n");
  return template.replace(/<!-- build: (\w+) -->/g, (_, name) => filled[name]);
}

/**
 * @param {string} [folder]
 * @param {string} [remark] added to the script, for tests that need a second release
 */
export function buildSite(folder = join(root, "dist"), remark = "") {
  const script = bundle("main.ts") + remark;
  const style = bundle("styles/index.css");
  const reader = bundle("picture/worker.ts");
  if (/<\/script|<!--/i.test(script + reader)) throw new Error("A script cannot be inlined in HTML.");

  const single = page(
    `script-src '${integrity(script)}' 'wasm-unsafe-eval'; style-src '${integrity(style)}'; img-src data: blob:; worker-src blob:`,
    {
      head: `<style>${style}</style>`,
      download: "",
      script: `<script ${READER}>${reader}</script><script>${script}</script>`,
    },
  );
  write(join(folder, "hexadoku.html"), single);

  const [scriptName, styleName] = [`app-${tag(script)}.js`, `app-${tag(style)}.css`];
  const readerName = `picture-${tag(reader)}.js`;
  const policy =
    "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data: blob:; manifest-src 'self'; worker-src 'self'";
  /** @type {Record<string, string | Uint8Array>} */
  const files = {
    "index.html": page(policy, {
      head: `<link rel="stylesheet" href="${styleName}"><link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon-192.png">`,
      download: '<a id="single-file" href="hexadoku.html" download="hexadoku.html">Download this page as one file</a>',
      script: `<script ${READER} src="${readerName}"></script><script src="${scriptName}"></script>`,
    }),
    [scriptName]: script,
    [readerName]: reader,
    [styleName]: style,
    "hexadoku.html": single,
    "manifest.webmanifest": source("manifest.webmanifest"),
    "icon-192.png": source("icons/icon-192.png"),
    "icon-512.png": source("icons/icon-512.png"),
  };
  const release = {
    id: tag(Object.values(files).map(integrity).join()),
    files: Object.entries(files).map(([name, contents]) => ({
      name,
      integrity: integrity(contents),
    })),
  };
  files["service-worker.js"] = bundle("offline/service-worker.ts", { RELEASE: JSON.stringify(release) });
  for (const [name, contents] of Object.entries(files)) write(join(folder, "site", name), contents);
}
