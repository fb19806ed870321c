import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../support/serve.js";
import { ENGINES, until } from "../support/engines.js";
import { TYPO } from "../support/grids.js";
import { BLOCK_STORAGE, FILL_STORAGE, FIRST_RELEASE, FREE_STORAGE, PREFIX, fragmentOf } from "../support/saved.js";
import { scratch } from "../support/scratch.js";

const FILE = pathToFileURL("dist/hexadoku.html").href;

function helpers(browser) {
  const read = (selector, property = "textContent") =>
    browser.evaluate(`document.querySelector("${selector}").${property}`);
  return {
    read,
    visit: (url) => browser.go("about:blank").then(() => browser.go(url)),
    shows: (text) => until(async () => (await read("#text", "value")) === text, text),
    says: (selector, words) => until(async () => (await read(selector)).includes(words), words),
    put: (id, record) => browser.evaluate(`localStorage.setItem("${PREFIX}${id}", ${JSON.stringify(record)})`),
    async write(text) {
      if (await read("#text", "value")) await browser.click("#new");
      await browser.click("#text");
      await browser.type(text);
    },
    async names() {
      await browser.click("#show-list");
      const names = await browser.evaluate(
        '[...document.querySelectorAll("#list .name")].map((name) => name.textContent)',
      );
      await browser.click("#close-list");
      return names;
    },
  };
}

async function checkKeeping(t, browser, url) {
  const { read, visit, shows, says, put, write, names } = helpers(browser);
  const options = async () => [await read("#task-only", "checked"), await read("#blank", "value")];

  await t.test("version 1 opens whole", async () => {
    await browser.go(url);
    await put("draft", FIRST_RELEASE.draft);
    await put("earlier-draft", FIRST_RELEASE.earlierDraft);
    for (const fragment of ["", FIRST_RELEASE.link]) {
      await visit(url + fragment);
      await shows("é 1\n2");
      assert.deepEqual(await options(), [true, "0"]);
    }
    assert.deepEqual((await names()).slice(1), ["My earlier text"]);
    assert.equal(await browser.evaluate(`localStorage.getItem("${PREFIX}draft")`), null);
  });

  await t.test("a grid is saved, and Back returns to it from a link", async () => {
    await write("mine");
    await visit(url);
    await shows("mine");
    await browser.evaluate(`void (location.hash = "${fragmentOf({ text: TYPO })}")`);
    await shows(TYPO);
    await browser.evaluate("history.back()");
    await shows("mine");
    await visit(url + fragmentOf({ text: "x".repeat(2_000_000) }));
    await says("#summary", "more than a link may");
  });

  await t.test("Copy and Share fill the clipboard, with its API and without", async () => {
    for (const text of ["with the API", "over plain http"]) {
      for (const button of ["#copy", "#share"]) {
        await visit(url);
        if (text === "over plain http") await browser.evaluate("delete Navigator.prototype.clipboard");
        await write(text);
        for (const selector of ["#show-menu", button]) await browser.click(selector);
        await says("#message-text", "is copied");
        const copied = button === "#copy" ? text : await browser.evaluate("location.href");
        await write("");
        await browser.paste();
        await shows(copied);
        if (button === "#share") await visit(copied).then(() => shows(text));
      }
    }
  });

  await t.test("a damaged record, full storage and blocked storage are told", async () => {
    await put("grid:damaged", "{");
    await visit(url);
    assert.equal((await names())[0], "A damaged record");
    await browser.evaluate(FILL_STORAGE);
    await write("no room");
    await says("#unsaved-text", "storage is full");
    await browser.evaluate(FREE_STORAGE);
    await browser.type("!");
    assert.equal(await read("#unsaved", "hidden"), true);
    await browser.evaluate(BLOCK_STORAGE);
    await browser.type("!");
    await says("#unsaved-text", "storage is blocked");
  });
}

for (const { name, launch } of ENGINES) {
  for (const place of ["on the site", "in the single file"]) {
    test(`keeping grids in ${name}, ${place}`, async (t) => {
      const site = await serve("dist/site");
      t.after(site.close);
      const browser = await launch();
      t.after(browser.close);
      await checkKeeping(t, browser, place === "on the site" ? site.url : FILE);
    });
  }

  // Of the three drivers, only this one takes a profile that outlasts it.
  if (name !== "Firefox") continue;
  test(`grids outlast a restart of ${name}`, async (t) => {
    const site = await serve("dist/site");
    t.after(site.close);
    const profile = scratch();
    for (const isRestarted of [false, true]) {
      const browser = await launch(profile);
      const { write, shows, names } = helpers(browser);
      try {
        for (const url of [site.url, FILE]) {
          await browser.go(url);
          if (!isRestarted) for (const text of ["first", "second"]) await write(text);
          await shows("second");
          assert.deepEqual(await names(), ["second", "first"]);
        }
      } finally {
        await browser.close();
      }
    }
  });
}
