// `npm run bench` runs every part; `npm run bench -- speed size` only those.
import { fail, install } from "../../scripts/shell.js";

/** They are loaded late, because they import the tests' packages. */
const PARTS = {
  speed: async () => (await import("./speed.js")).speed(),
  picture: async () => (await import("./picture.js")).picture(),
  search: async () => (await import("./search.js")).search(),
  size: async () => (await import("./size.js")).sizes(),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!names.every((name) => name in PARTS)) fail(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
await install("tests");
await (await import("../support/chromium.js")).ensureChromium();
for (const name of names) await PARTS[name]();
