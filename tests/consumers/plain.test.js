// The crate by itself: wasm-pack's own output, and the task's judge.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import webpack from "webpack";
import { findWasmPack, wasmFiles } from "../../scripts/wasm.js";
import { serve } from "../support/serve.js";
import { cleanEnv, succeed } from "../support/consumer.js";
import { EXAMPLE, TYPO } from "../support/grids.js";
import { usePage } from "../support/page.js";
import { scratch, writeFiles } from "../support/scratch.js";

const open = usePage();
const wasmPack = await findWasmPack();
const README = readFileSync("docs/wasm-pack.md", "utf8");

/** A project with a `pkg` for this target, and with the README's example for it as `main`. */
function project(target, main) {
  const folder = scratch();
  // A folder of its own, since the package's build has other flags and Cargo would compile everything each time.
  const options = { env: { ...cleanEnv, CARGO_TARGET_DIR: "target/plain" } };
  succeed(".", wasmPack, ["build", "--target", target, "--out-dir", join(folder, "pkg")], options);
  const [, example] = new RegExp(`--target ${target}\`[^]*?\`\`\`js\\n([^]*?)\`\`\``).exec(README);
  const texts = `const text = ${JSON.stringify(EXAMPLE)}, typo = ${JSON.stringify(TYPO)};`;
  return writeFiles(folder, { [main]: `${texts}\n${example}\nconsole.log(validate(typo));` });
}

async function assertPageJudges(t, folder, script) {
  writeFiles(folder, { "index.html": `<script type="module" src="${script}"></script>` });
  const site = await serve(folder);
  t.after(site.close);
  const logged = [];
  let last;
  const prepare = (page) => {
    page.on("console", (message) => message.type() === "log" && logged.push(message.text()));
    last = page.waitForEvent("console", (message) => message.text() === "INVALID");
  };
  await open(t, { url: site.url, prepare });
  await last;
  assert.deepEqual(logged, ["VALID", "INVALID"]);
}

test("the web target judges in a browser, and has the types of the package's module", async (t) => {
  const folder = project("web", "main.js");
  await assertPageJudges(t, folder, "main.js");
  const types = [join(folder, "pkg/hexadoku_validator.d.ts"), wasmFiles("hexadoku").types];
  assert.equal(...types.map((path) => readFileSync(path, "utf8").split("export type InitInput")[0]));
});

test("the bundler target judges through webpack", async (t) => {
  const context = project("bundler", "src/index.js");
  const config = { mode: "production", context, output: { path: context }, experiments: { asyncWebAssembly: true } };
  await new Promise((resolve, reject) => webpack(config, (error) => (error ? reject(error) : resolve())));
  await assertPageJudges(t, context, "main.js");
});

test("the nodejs target judges in Node, and has its README", () => {
  const folder = project("nodejs", "main.cjs");
  assert.equal(succeed(folder, process.execPath, ["main.cjs"]), "VALID\nINVALID\n");
  const lit = `[...require("./pkg").checkAll(${JSON.stringify(TYPO)})][0].problems.map(({ units }) => units[0].number).join()`;
  assert.equal(succeed(folder, process.execPath, ["-p", lit]), "5,9,7\n");
  assert.equal(readFileSync(join(folder, "pkg/README.md"), "utf8"), README);
});

test("cargo run is the task's judge", () => {
  const judge = (input) => {
    const { status, stdout, stderr } = spawnSync("cargo", ["run", "-q"], { input, encoding: "utf8" });
    return [status, stdout, stderr.split("\n")[0]];
  };
  assert.deepEqual(judge(EXAMPLE), [0, "VALID\n", ""]);
  assert.deepEqual(judge(TYPO), [0, "INVALID\n", "6:17: Row 5 has 7 twice (columns 4 and 9) and no C."]);
  assert.deepEqual(judge(Buffer.from([0xff])).slice(0, 2), [0, "INVALID\n"]);
});

test("the crate's examples run", () => {
  const output = (name) => succeed(".", "cargo", ["run", "-q", "--example", name], { input: EXAMPLE });
  assert.match(output("board"), /^Valid\nRow 5 has 7 twice[^]*\nRow 5, column 9 should be 10\.\n$/);
  assert.match(output("hints"), /^Row \d+, column \d+ is \w\.\n {2}Row[^]*\nThe grid is finished\.\n$/);
  assert.match(output("trace"), /Valid/);
});
