// `npm test`, and with `--all` the long suite.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { install, root, run } from "./shell.js";

const isLongSuite = process.argv.includes("--all");

/** Not the hidden files that editors and macOS leave beside the tests. @param {string} folder */
function testsIn(folder) {
  const names = readdirSync(join(root, "tests", folder)).filter((name) => /^\w.*\.test\.js$/.test(name));
  return names.map((name) => `tests/${folder}/${name}`);
}

async function testTheBuild() {
  await Promise.all([
    run(process.execPath, ["scripts/build.js", "--page"]),
    install("tests").then(() => run(process.execPath, ["tests/support/install-browsers.js"], { env })),
  ]);
  const consumers = isLongSuite ? testsIn("consumers") : ["tests/consumers/node.test.js"];
  const files = [...testsIn("browser"), ...testsIn("module"), ...consumers];
  const flags = [`--test-concurrency=${availableParallelism()}`, "--test-reporter=spec"];
  await run(process.execPath, ["--test", ...flags, ...files], { env, stdio: "inherit" });
}

const env = { ...process.env, LONG_SUITE: isLongSuite ? "1" : "" };
await Promise.all([
  run("cargo", ["test", "--quiet", "--locked", "--workspace", "--all-features"], { stdio: "inherit" }),
  testTheBuild(),
]);
