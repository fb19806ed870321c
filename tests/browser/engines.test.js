import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../support/serve.js";
import { ENGINES, until } from "../support/engines.js";
import { EXAMPLE, TYPO } from "../support/grids.js";

for (const { name, launch } of ENGINES) {
  test(`the main journey in ${name}, on the site and in the single file`, async (t) => {
    const site = await serve("dist/site");
    t.after(site.close);
    const browser = await launch();
    t.after(browser.close);
    const state = () =>
      browser.evaluate('[document.querySelector("#word").textContent, document.querySelector("#text").value]');
    const visit = (url) => browser.go("about:blank").then(() => browser.go(url));

    for (const url of [site.url, pathToFileURL("dist/hexadoku.html").href]) {
      await browser.go(url);
      await browser.click("#text");
      await browser.evaluate(`document.execCommand("insertText", false, ${JSON.stringify(TYPO)})`);
      await until(
        () => browser.evaluate("!!document.querySelector(\".hexadoku-culprit[data-row='5'][data-column='9']\")"),
        "the culprit",
      );
      assert.deepEqual(await state(), ["INVALID", TYPO]);
      assert.equal(
        await browser.evaluate('getComputedStyle(document.querySelector(".hexadoku-in-row")).backgroundColor'),
        "rgb(253, 240, 213)",
      );

      for (const selector of ["#rules-title", "#problems button"]) await browser.click(selector);
      await browser.type("12");
      assert.deepEqual(await state(), ["INVALID", TYPO.replace("9 B 7 0 EF29 F", "9 B 12 0 EF29 F")]);
      await browser.click('[data-row="5"][data-column="9"]');
      await browser.type("C");
      assert.deepEqual(await state(), ["VALID", EXAMPLE]);
      await browser.click("#undo");
      const undone = await state();
      assert.equal(undone[0], "INVALID");

      await visit(url);
      assert.deepEqual(await state(), undone);
      for (const selector of ["#show-menu", "#share"]) await browser.click(selector);
      await until(() => browser.evaluate("location.hash"), "the link");
      const link = await browser.evaluate("location.href");
      await browser.click("#new");
      await visit(link);
      await until(async () => (await state())[1], "the link's text");
      assert.deepEqual(await state(), undone);
    }
  });
}
