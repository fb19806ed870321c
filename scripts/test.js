import { join } from "node:path";
import { buildAll } from "./build/all.js";
import { ensureChromium } from "./setup/browser.js";
import { main, root, run } from "./setup/shell.js";
import { testFiles } from "./setup/test-files.js";

await main(async () => {
  await buildAll();
  ensureChromium();
  run("cargo", ["test", "--locked", "--features", "picture"], { stdio: "inherit" });
  const files = ["setup", "module", "browser", "consumers"].flatMap((folder) => testFiles(join(root, "tests", folder)));
  // One at a time, since browsers and compilers side by side starve each other on a small machine.
  run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...files], { stdio: "inherit" });
});
