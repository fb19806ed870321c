// `validate` and `check` against the baselines, in Node and in Chromium.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "../../scripts/shell.js";
import { launchChromium } from "../support/chromium.js";
import { serve } from "../support/serve.js";
import { race } from "./race.js";
import { printTable } from "./table.js";

/** Without these headers the browser's clock is too coarse. */
const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

async function raceInChromium() {
  const outdir = join(root, "target/bench");
  const entryPoints = [join(root, "tests/bench/race.js")];
  buildSync({ entryPoints, bundle: true, globalName: "bench", tsconfigRaw: "{}", outdir });
  writeFileSync(join(outdir, "index.html"), '<meta charset="utf-8"><script src="race.js"></script>');
  const [browser, site] = await Promise.all([launchChromium(), serve(outdir, { headers: ISOLATED })]);
  const page = await browser.newPage();
  await page.goto(site.url);
  const results = [`Chromium ${browser.version()}`, await page.evaluate("bench.race()")];
  await browser.close();
  site.close();
  return results;
}

export async function speed() {
  for (const [title, results] of [[`Node ${process.versions.node}`, race()], await raceInChromium()]) {
    const rows = results.map(({ workload, validate, tuned, check, plain }) => [
      workload,
      validate,
      tuned / validate,
      check,
      plain / check,
    ]);
    printTable(title, [["", "validate, µs", "times as fast as tuned", "check, µs", "times as fast as plain"], ...rows]);
  }
}
