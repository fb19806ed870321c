// The page is built on `dist/package`, like any other app. `--mode single-file` comes first, since the site offers it.
import { fileURLToPath } from "node:url";
import { type UserConfig, defineConfig, mergeConfig } from "vite";
import { BROWSERS } from "../js/browsers.js";
import { singleFile } from "./build/single-file.ts";
import { site } from "./build/site.ts";

const dist = fileURLToPath(new URL("../dist", import.meta.url));

const ALWAYS: UserConfig = {
  base: "./",
  resolve: {
    alias: [
      // The page loads the wasm itself, once for all its workers.
      { find: /^hexadoku-validator$/, replacement: `${dist}/package/esm/slim.js` },
      { find: /^hexadoku-validator\/(\w+)$/, replacement: `${dist}/package/esm/$1.js` },
      { find: "hexadoku-validator", replacement: `${dist}/package` },
    ],
  },
  server: { port: 8016, fs: { allow: [".", "../js/common", `${dist}/package`] } },
  // The output of the wasm's build stays in view.
  clearScreen: false,
  build: { target: BROWSERS, modulePreload: false },
};

const BY_MODE: Record<string, (dist: string) => UserConfig> = { "single-file": singleFile, site };

export default defineConfig(({ mode }) => mergeConfig(ALWAYS, BY_MODE[mode]?.(dist) ?? {}));
