// `npm run bench` runs every part; `npm run bench -- node search` only those.
import { fail, install } from "../../scripts/shell.js";

/** They are loaded late, because they import the tests' packages. */
const PARTS = {
  // First, because on Linux a child process inherits its parent's peak memory.
  huge: async () => (await import("./scale.js")).hugeTexts(),
  pairs: async () => (await import("./pairs.js")).pairs(),
  node: async () => (await import("./speed.js")).inNode(),
  chromium: async () => (await import("./speed.js")).inChromium(),
  loading: async () => (await import("./loading.js")).loading(),
  keystroke: async () => (await import("./keystroke.js")).keystroke(),
  opening: async () => (await import("./opening.js")).opening(),
  picture: async () => (await import("./picture.js")).picture(),
  search: async () => (await import("./search.js")).search(),
  collections: async () => (await import("./scale.js")).collections(),
  size: async () => (await import("./size.js")).sizes(),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!names.every((name) => name in PARTS)) fail(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
await install("tests");
await (await import("../support/chromium.js")).ensureChromium();
for (const name of names) await PARTS[name]();
