import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import { test } from "node:test";
import spawn from "cross-spawn";
import webpack from "webpack";
import { serve, serveDuring } from "../support/serve.js";
import { PROBE, PROBED, cleanEnv, consumer, tool } from "../support/consumer.js";
import { until } from "../support/engines.js";
import { EXAMPLE, TYPO } from "../support/grids.js";
import { examplesOf } from "../support/manual.js";
import { usePage } from "../support/page.js";

const open = usePage();
const { folder, write, run } = consumer();
const esbuild = resolve("node_modules/.bin/esbuild");
const GLOBAL = "/node_modules/hexadoku-validator/dist/package/hexadoku.global.js";
const html = (...scripts) => `<!doctype html><body>${scripts.map((script) => `<script ${script}></script>`).join("")}`;

write({
  "index.html": html('type="module" src="/src/index.js"'),
  "src/index.js": `import { validate, check, repair } from "hexadoku-validator";
    import { validate as alone } from "hexadoku-validator/validate";
    import { GridView } from "hexadoku-validator/view";
    new GridView(document.body).render(check(${JSON.stringify(TYPO)}));
    document.title = ${PROBE} + alone(${JSON.stringify(EXAMPLE)});`,
});

const visit = async (t, path, served = folder) => open(t, { url: (await serveDuring(t, served)) + path });

async function titleOf(page) {
  await page.waitForFunction(() => document.title);
  return page.title();
}

async function assertAppRuns(page) {
  assert.equal(await titleOf(page), `${PROBED}VALID`);
  assert.equal(
    await page.$eval(".hexadoku-in-row", (cell) => getComputedStyle(cell).backgroundColor),
    "rgb(253, 240, 213)",
  );
}

async function startServer(t, program, args) {
  const { port, close } = await serve(folder);
  close();
  const server = spawn(program, args(port), { cwd: folder, env: cleanEnv, stdio: "ignore", detached: true });
  // The program has children of its own, and Windows has no process groups.
  t.after(() =>
    process.platform === "win32"
      ? run("taskkill", "/t", "/f", "/pid", `${server.pid}`)
      : process.kill(-server.pid, "SIGKILL"),
  );
  const url = `http://localhost:${port}/`;
  await until(() => fetch(url), program);
  return url;
}

test("Vite's dev server", async (t) => {
  await assertAppRuns(await open(t, { url: await startServer(t, tool("vite"), (port) => ["--port", port]) }));
});

test("Vite's build, with no warning", async (t) => {
  const { status, stderr } = spawn.sync(tool("vite"), ["build", "--outDir", "vite"], { cwd: folder, env: cleanEnv });
  assert.deepEqual([status, String(stderr)], [0, ""]);
  await assertAppRuns(await visit(t, "", join(folder, "vite")));
});

test("webpack", async (t) => {
  const config = { mode: "production", context: folder, output: { path: join(folder, "webpack") } };
  const stats = await new Promise((resolve, reject) =>
    webpack(config, (error, stats) => (error ? reject(error) : resolve(stats))),
  );
  // The manual says that the main entry is past the size at which webpack gives advice.
  const isAboutSize = ({ name }) => /OverSizeLimitWarning$|^NoAsyncChunksWarning$/.test(name);
  const { errors, warnings } = stats.compilation;
  assert.deepEqual([errors, warnings.filter((warning) => !isAboutSize(warning))], [[], []]);
  write({ "webpack/index.html": html('src="main.js"') });
  await assertAppRuns(await visit(t, "webpack/"));
});

test("esbuild", async (t) => {
  run(esbuild, "src/index.js", "--bundle", "--outfile=esbuild/main.js");
  write({ "esbuild/index.html": html('src="main.js"') });
  await assertAppRuns(await visit(t, "esbuild/"));
});

test("a plain script sets one global", async (t) => {
  write({ "empty.html": html() });
  const page = await visit(t, "empty.html");
  await page.addScriptTag({ content: "0" });
  const before = await page.evaluate(() => Object.keys(globalThis));
  await page.addScriptTag({ url: GLOBAL });
  assert.deepEqual(
    (await page.evaluate(() => Object.keys(globalThis))).filter((name) => !before.includes(name)),
    ["Hexadoku"],
  );
  assert.equal(await page.evaluate(`{ const { validate, check, repair } = Hexadoku; ${PROBE} }`), PROBED);
});

test("a Web Worker, and slim with a fetched wasm", async (t) => {
  write({
    "empty.html": html(),
    "classic.js": `importScripts("${GLOBAL}"); const { validate, check, repair } = Hexadoku; postMessage(${PROBE});`,
    "module.js": `import { validate, check, repair } from "hexadoku-validator"; postMessage(${PROBE});`,
    "slim.js": `import { init, validate, check, repair } from "hexadoku-validator/slim";
      init(fetch("/node_modules/hexadoku-validator/dist/package/hexadoku.wasm")).then(() => postMessage(${PROBE}));`,
  });
  run(esbuild, "module.js", "slim.js", "--bundle", "--format=esm", "--outdir=workers");
  const page = await visit(t, "empty.html");
  for (const worker of [
    ["classic.js", "classic"],
    ["workers/module.js", "module"],
    ["workers/slim.js", "module"],
  ]) {
    const ask = ([url, type]) =>
      new Promise((resolve, onerror) =>
        Object.assign(new Worker(url, { type }), { onerror, onmessage: ({ data }) => resolve(data) }),
      );
    assert.equal(await page.evaluate(ask, worker), PROBED);
  }
});

test("workerd", async (t) => {
  write({
    "edge.js": `import { validate, check, repair } from "hexadoku-validator";
      import { validate as alone } from "hexadoku-validator/validate";
      import { readPicture } from "hexadoku-validator/picture";
      const sizeSeen = () => readPicture({ data: new Uint8Array(4), width: 1, height: 1 }).size;
      export default { fetch: () => new Response(${PROBE} + alone(${JSON.stringify(EXAMPLE)}) + sizeSeen()) };`,
    "edge/config.capnp": `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [(name = "main", worker = (compatibilityDate = "2025-01-01", modules = [
          (name = "edge.js", esModule = embed "edge.js"),
          (name = "hexadoku.wasm", wasm = embed "hexadoku.wasm"),
          (name = "picture.wasm", wasm = embed "picture.wasm"),
          (name = "validate.wasm", wasm = embed "validate.wasm")]))],
        sockets = [(name = "http", http = (), service = "main")]);`,
  });
  // As Wrangler bundles: the workerd condition, with each wasm kept as a module of its own.
  run(
    esbuild,
    "edge.js",
    "--bundle",
    "--format=esm",
    "--conditions=workerd,worker,browser",
    "--loader:.wasm=copy",
    "--asset-names=[name]",
    "--outdir=edge",
  );
  const url = await startServer(t, tool("workerd"), (port) => [
    "serve",
    "edge/config.capnp",
    "--socket-addr",
    `http=127.0.0.1:${port}`,
  ]);
  assert.equal(await (await fetch(url)).text(), `${PROBED}VALID0`);
});

test("under a policy that forbids wasm, the import works and the first call says what to allow", async (t) => {
  write({
    "strict.html": `<meta http-equiv="Content-Security-Policy" content="script-src 'self'">${html(`src="${GLOBAL}"`, 'src="strict.js"')}`,
    "strict.js": 'try { Hexadoku.validate("") } catch (error) { document.title = error.message }',
  });
  assert.match(await titleOf(await visit(t, "strict.html")), /must allow 'wasm-unsafe-eval' in script-src/);
});

test("several views keep to themselves, in the document or in a shadow root", async (t) => {
  write({
    "views.html": `${html(`src="${GLOBAL}"`)}<div id="a"></div><div id="b" style="--hexadoku-unit: rgb(1, 2, 3)"></div><div id="host"><input></div>`,
  });
  const page = await visit(t, "views.html");
  const result = await page.evaluate((text) => {
    const { GridView, check } = globalThis.Hexadoku;
    const styleOf = (element) =>
      [...getComputedStyle(element)].map((name) => getComputedStyle(element).getPropertyValue(name)).join();
    const hostStyles = () => [...document.querySelectorAll("#host, #host input")].map(styleOf).join();
    const before = hostStyles();
    const parents = [document.querySelector("#a"), document.createElement("div")];
    document.querySelector("#b").attachShadow({ mode: "open" }).append(parents[1]);
    const views = parents.map((parent) => new GridView(parent));
    for (const view of views) view.render(check(text));
    views[0].select({ row: 1, column: 1 });
    const colours = parents.map((parent) => getComputedStyle(parent.querySelector(".hexadoku-in-row")).backgroundColor);
    const selected = parents.map((parent) => parent.querySelectorAll("[aria-selected]").length);
    views[0].destroy();
    return {
      colours,
      selected,
      left: parents.map((parent) => parent.children.length),
      isHostSame: hostStyles() === before,
    };
  }, TYPO);
  assert.deepEqual(result, {
    colours: ["rgb(253, 240, 213)", "rgb(1, 2, 3)"],
    selected: [1, 0],
    left: [0, 1],
    isHostSame: true,
  });
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  assert.match(await page.locator("[aria-selected]:focus").getAttribute("aria-label"), /^Row 2, column 1/);
  assert.equal(await page.locator("[tabindex]").count(), 1);
});

test("the manual's editable grid works", async (t) => {
  const [recipe] = examplesOf("docs/embedding.md", "js");
  write({
    "recipe.js": recipe,
    "recipe/index.html": `<meta charset="utf-8"><div id="grid"></div>${html('src="recipe.js"')}`,
  });
  run(esbuild, "recipe.js", "--bundle", "--outdir=recipe");
  const page = await visit(t, "recipe/");
  await page.getByRole("gridcell").first().click();
  await page.keyboard.type("aa");
  assert.deepEqual(await page.locator(".hexadoku-clash").allTextContents(), ["A", "A"]);
  assert.equal(await page.textContent(".hexadoku-erase"), "Löschen");
});
