import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, readdirSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "../../www/node_modules/vite/dist/node/index.js";
import { serve, serveDuring } from "../support/serve.js";
import { EXAMPLE, TYPO } from "../support/grids.js";
import { advised, chooseFiles, press, textOf, usePage, verdictOf } from "../support/page.js";
import { scratch } from "../support/scratch.js";
import { isLongSuite } from "../support/suite.js";

const open = usePage();
const ready = (page) => page.getByText("Ready to work offline.").waitFor();
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function host(t, ...paths) {
  const folder = scratch();
  for (const path of paths) cpSync("dist/site", join(folder, path), { recursive: true });
  const site = await serve(folder);
  t.after(site.close);
  return { folder, ...site };
}

let nextRelease;

/** The folder of a site whose script, single file and icon differ from this one's. */
function buildNextRelease() {
  const outDir = scratch();
  const transform = (code, id) => (id.endsWith("/main.ts") ? `${code};globalThis.isNext = true` : null);
  const writeBundle = () =>
    ["hexadoku.html", "icon-192.png"].forEach((name) => appendFileSync(join(outDir, name), " "));
  const config = {
    root: "www",
    mode: "site",
    logLevel: "warn",
    build: { outDir },
    plugins: [{ transform, writeBundle }],
  };
  process.env.SITE_URL = "https://example.invalid/hexadoku";
  return (nextRelease ??= build(config).then(() => outDir));
}

async function mendsTheTypo(page) {
  await page.fill("#text", TYPO);
  await press(page, "Fix it");
  assert.equal(await verdictOf(page), "VALID");
}

/** Has the browser look for a new release, and gives the state in which that ends. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
    await registration.update();
    const worker = await found;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
}

test("a link's preview has the page's title and a picture, at the address that the build is told", async (t) => {
  const url = await serveDuring(t, await buildNextRelease());
  const page = await open(t, { url });
  const tag = (name) => page.getAttribute(`meta[property="og:${name}"]`, "content");
  assert.deepEqual(await Promise.all(["title", "url", "image"].map(tag)), [
    await page.title(),
    "https://example.invalid/hexadoku/",
    "https://example.invalid/hexadoku/preview.png",
  ]);
  assert.equal((await fetch(`${url}preview.png`)).headers.get("content-type"), "image/png");
});

test("two copies under sub-paths both work with the server gone", async (t) => {
  const { url, close } = await host(t, "a", "x/b");
  const page = await open(t, { url: `${url}a/` });
  await ready(page);
  await page.goto(`${url}x/b/`);
  await ready(page);
  close();
  for (const path of ["a/", "x/b/", "a/index.html", "x/b/?q=1"]) {
    await page.goto(url + path);
    await page.reload();
    await mendsTheTypo(page);
  }
});

test("a new release replaces the old one whole or not at all, and leaves the rest alone", async (t) => {
  const { folder, url, close } = await host(t, "app");
  const page = await open(t, { url: `${url}app/`, text: TYPO });
  await ready(page);
  await page.evaluate(() => caches.open("another app"));
  const [own] = await cacheNames(page);
  const cachedFiles = () => page.evaluate(async (name) => (await (await caches.open(name)).keys()).length, own);
  const filesOfOneRelease = await cachedFiles();

  const next = await buildNextRelease();
  rmSync(join(folder, "app"), { recursive: true });
  const script = readdirSync(join(next, "assets")).find((name) => /^index-.*js$/.test(name));
  cpSync(next, join(folder, "app"), { recursive: true, filter: (path) => !path.endsWith(script) });
  assert.equal(await update(page), "redundant");
  await page.reload();
  await advised(page);
  assert.deepEqual(
    [await page.evaluate("globalThis.isNext"), await cacheNames(page)],
    [undefined, [own, "another app"]],
  );

  cpSync(next, join(folder, "app"), { recursive: true });
  assert.equal(await update(page), "activated");
  await page.getByText("A new version is ready.").waitFor();
  close();
  await page.reload();
  assert.deepEqual([await page.evaluate("globalThis.isNext"), await textOf(page)], [true, TYPO]);
  assert.deepEqual([await cacheNames(page), await cachedFiles()], [[own, "another app"], filesOfOneRelease]);
  await mendsTheTypo(page);
});

for (const name of ["hexadoku.html", "index.html", "icon-192.png"]) {
  test(`a release with ${name} cut short is refused, and the tab of the first visit hears of a whole one`, async (t) => {
    const { folder, url } = await host(t, "app");
    const page = await open(t, { url: `${url}app/` });
    await ready(page);
    const next = await buildNextRelease();
    const release = () => cpSync(next, join(folder, "app"), { recursive: true });
    release();
    truncateSync(join(folder, "app", name), 100);
    assert.equal(await update(page), "redundant");
    release();
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.getByText("A new version is ready.").waitFor();
  });
}

test("a table still starts in a tab that was open while a new release arrived", async (t) => {
  const { url, folder } = await host(t, ".");
  const page = await open(t, { url });
  await ready(page);
  await mendsTheTypo(page);
  // As a release with another worker does, in the cache and on the server.
  const isWorker = (name) => name.includes("jobs-worker");
  const [script] = readdirSync(folder, { recursive: true }).filter(isWorker);
  rmSync(join(folder, script));
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await chooseFiles(
    page,
    [EXAMPLE, TYPO].map((text, index) => ({ name: `${index}.txt`, text })),
  );
  assert.deepEqual([await verdictOf(page), page.workers().length], ["1 of 2 is wrong", 1]);
});

test("the cache of release 1.0.0 goes, and that of a copy at another path stays", async (t) => {
  const { url } = await host(t, "app");
  const [ours, theirs] = ["app/", "app/b/"].map((path) => `hexadoku-validator ${url}${path} 0123456789`);
  const prepare = (page) => page.addInitScript((names) => names.forEach((name) => caches.open(name)), [ours, theirs]);
  const page = await open(t, { url: `${url}app/`, prepare });
  await ready(page);
  assert.deepEqual(
    (await cacheNames(page)).filter((name) => name.endsWith("0123456789")),
    [theirs],
  );
});

test("the single file downloads with the server gone", async (t) => {
  const { url, close } = await host(t, "app");
  const page = await open(t, { url: `${url}app/` });
  await ready(page);
  close();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download this page").click()]);
  assert.equal(download.suggestedFilename(), "hexadoku.html");
  assert.ok(readFileSync(await download.path()).equals(readFileSync("dist/hexadoku.html")));
});

const needsWholeBrowser = { skip: !isLongSuite && "the headless shell installs no apps" };

test("the site can be installed", needsWholeBrowser, async (t) => {
  const page = await open(t);
  await ready(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

test("the single file that the site offers works from file://, and searches in a worker", async (t) => {
  const site = await open(t);
  const [download] = await Promise.all([site.waitForEvent("download"), site.getByText("Download this page").click()]);
  const file = join(scratch(), download.suggestedFilename());
  await download.saveAs(file);
  const page = await open(t, { url: pathToFileURL(file).href, offline: true });
  await mendsTheTypo(page);
  assert.equal(page.workers().length, 1);
  await page.reload();
  assert.equal(await textOf(page), EXAMPLE);
  for (const each of [site, page]) {
    const policy = await each.getAttribute("meta[http-equiv]", "content");
    assert.match(policy, /^default-src 'none'/);
    assert.doesNotMatch(policy, /'unsafe-|\*/);
    // The site fetches its wasm.
    assert.deepEqual(policy.match(/connect-src[^;]*/g), each === site ? ["connect-src 'self'"] : null);
  }
});
