// `npm run bench` runs every part; `npm run bench -- node search` only those.
import { buildAll } from "./build/all.js";
import { ensureChromium } from "./setup/browser.js";
import { SetupError, main } from "./setup/shell.js";

/** They are loaded late, because they import what the build makes. @type {Record<string, () => Promise<unknown>>} */
const PARTS = {
  // First, because on Linux a child process inherits its parent's peak memory.
  huge: async () => (await import("./bench/scale.js")).hugeTexts(),
  node: async () => (await import("./bench/speed.js")).inNode(),
  chromium: async () => (await import("./bench/speed.js")).inChromium(),
  keystroke: async () => (await import("./bench/keystroke.js")).keystroke(),
  opening: async () => (await import("./bench/opening.js")).opening(),
  picture: async () => (await import("./bench/picture.js")).picture(),
  search: async () => (await import("./bench/search.js")).search(),
  collections: async () => (await import("./bench/scale.js")).collections(),
};

await main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
  if (!names.every((name) => name in PARTS)) throw new SetupError(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  await buildAll();
  ensureChromium();
  for (const name of names) await PARTS[name]();
});
