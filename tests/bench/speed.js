// `validate` and `check` against the baselines, in Node and in Chromium.
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { write } from "./files.js";
import { serve } from "../support/serve.js";
import { launchChromium } from "../support/chromium.js";
import { root } from "../../scripts/shell.js";
import { printTable } from "./table.js";

/** Without these headers the browser's clock is too coarse. */
export const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/** A module with another `plain` and `tuned`, to hold ours against. */
const reference = process.env.BASELINES;

/** Another checkout that has been built, such as that of the last release, to hold ours against. */
const otherBuild = process.env.OTHER && resolve(process.env.OTHER, "dist/package/esm/index.js");

/** A script that sets `race` going, with any other build and baselines among the runners. */
function bundleRace() {
  const contents = `import { race } from "./tests/bench/race.js";
    ${otherBuild ? `import * as build from ${JSON.stringify(otherBuild)};` : "const build = null;"}
    ${reference ? `import * as other from ${JSON.stringify(reference)};` : ""}
    globalThis.run = () => race(build, ${reference ? '{ "other tuned": other.tuned, "other plain": other.plain }' : "{}"});`;
  const outfile = join(root, "target/bench/race.js");
  buildSync({ stdin: { contents, resolveDir: root }, bundle: true, tsconfigRaw: "{}", outfile });
  return outfile;
}

/** @param {string} title @param {ReturnType<typeof import("./race.js").race>} results */
function print(title, results) {
  const columns = Object.values(results);
  const names = Object.keys(columns[0]);
  const ratio = (/** @type {string} */ a, /** @type {string} */ b) => [
    `${a} ÷ ${b}`,
    ...columns.map((times) => times[a].median / times[b].median),
  ];
  printTable(`${title}: median µs a grid (interquartile range)`, [
    ["", ...Object.keys(results)],
    ...names.map((name) => [
      name,
      ...columns.map(({ [name]: { median, spread } }) => `${median.toFixed(2)} (${Math.round(spread * 100)}%)`),
    ]),
    ratio("tuned", "validate"),
    ratio("validate", "floor"),
    ratio("check", "plain"),
    ...(otherBuild ? [ratio("validate", "other validate"), ratio("check", "other check")] : []),
    ...(reference ? [ratio("tuned", "other tuned"), ratio("plain", "other plain")] : []),
  ]);
}

export async function inNode() {
  await import(pathToFileURL(bundleRace()).href);
  print(`Node ${process.versions.node}`, Reflect.get(globalThis, "run")());
}

export async function inChromium() {
  const folder = dirname(bundleRace());
  write(join(folder, "index.html"), '<meta charset="utf-8"><script src="race.js"></script>');
  const [browser, site] = await Promise.all([launchChromium(), serve(folder, { headers: ISOLATED })]);
  const page = await browser.newPage();
  await page.goto(site.url);
  print(`Chromium ${browser.version()}`, await page.evaluate("run()"));
  await browser.close();
  site.close();
}
