// Checks the styles and APIs of browser code against the oldest supported browsers. Part of the lint; it needs no build.
import { ensurePackages } from "./setup/packages.js";
import { main, run } from "./setup/shell.js";

await main(() => {
  ensurePackages("tests");
  const eslint = ["tests/node_modules/eslint/bin/eslint.js", "--config", "tests/compat/eslint.config.js"];
  run(process.execPath, [...eslint, "www", "js", "common"], {
    advice: 'See "Browser support" in docs/development.md.',
  });
});
