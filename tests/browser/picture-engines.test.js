import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { drawGrid, photograph } from "../bench/drawing.js";
import { serve } from "../support/serve.js";
import { ENGINES, until } from "../support/engines.js";
import { SOLUTION, dotted } from "../support/puzzle.js";

const WRONG_CELL = 72;
const photo = photograph(drawGrid(SOLUTION.with(WRONG_CELL, SOLUTION[WRONG_CELL + 1])), { degrees: 4, lean: 0.1 });
/** No driver can work all three engines' file dialogs, so the file is put into the picker as a dialog would. */
const CHOOSE_PHOTO = `(() => {
  const bytes = Uint8Array.from(atob("${photo.toBuffer("image/jpeg", 80).toString("base64")}"), (byte) => byte.charCodeAt(0));
  const [chosen, picker] = [new DataTransfer(), document.getElementById("file")];
  chosen.items.add(new File([bytes], "photo.jpg", { type: "image/jpeg" }));
  picker.files = chosen.files;
  picker.dispatchEvent(new Event("change"));
})()`;

for (const { name, launch } of ENGINES) {
  test(`from a photo with one wrong cell to its fix in ${name}, offline and in the single file`, async (t) => {
    const site = await serve("dist/site");
    t.after(site.close);
    const browser = await launch();
    t.after(browser.close);
    const read = (id, property = "textContent") => browser.evaluate(`document.getElementById("${id}").${property}`);
    await browser.go(site.url);
    await until(async () => (await read("offline")) === "Ready to work offline.", "the cache");
    site.close();

    for (const url of [site.url, pathToFileURL("dist/hexadoku.html").href]) {
      await browser.go("about:blank");
      await browser.go(url);
      await browser.evaluate(CHOOSE_PHOTO);
      await until(async () => {
        if (await browser.evaluate('!!document.getElementById("confirm")')) await browser.click("#confirm");
        return (await read("summary")) === "One mistake.";
      }, "the mistake");
      assert.equal(await read("piece", 'getAttribute("aria-label")'), "Row 5, column 9 in the picture");
      await browser.click("#fix");
      assert.deepEqual(
        [await read("verdict", "dataset.status"), await read("text", "value")],
        ["valid", dotted(SOLUTION)],
      );
    }
  });
}
