// The example pages, which use nothing but `pkg`.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { wasmFiles } from "../../scripts/wasm.js";
import { EXAMPLE, TYPO } from "../support/grids.js";
import { examplesOf } from "../support/manual.js";
import { cellsWhere, usePage } from "../support/page.js";
import { scratch } from "../support/scratch.js";
import { serveDuring } from "../support/serve.js";

const open = usePage();

async function visit(t, path) {
  const folder = scratch({ "index.html": examplesOf("README.md", "html")[1] });
  cpSync(wasmFiles("hexadoku").folder, join(folder, "pkg"), { recursive: true });
  cpSync("examples", join(folder, "examples"), { recursive: true });
  return open(t, { url: (await serveDuring(t, folder)) + path });
}

test("the README's page judges a text", async (t) => {
  const page = await visit(t, "");
  await page.waitForFunction(() => document.querySelector("textarea").oninput);
  await page.fill("textarea", TYPO);
  assert.equal(await page.textContent("output"), "invalid Row 5 has 7 twice (columns 4 and 9) and no C.");
});

test("the example lights the row, column and box of a typo", async (t) => {
  const page = await visit(t, "examples/light-the-grid.html");
  await page.getByText("UNREADABLE The text is empty.").waitFor();
  const shown = async (text) => {
    await page.fill("textarea", text);
    const place = (cells) => cells.map((cell) => `${cell.parentNode.rowIndex + 1},${cell.cellIndex + 1}`);
    return [await page.textContent("p"), await page.$$eval(".lit", place), await page.locator("td").count()];
  };
  const lit = cellsWhere(
    (row, column) => row === 5 || column === 9 || (row > 4 && row < 9 && column > 8 && column < 13),
  );
  assert.deepEqual(await shown(TYPO), ["INVALID Row 5 has 7 twice (columns 4 and 9) and no C.", lit, 256]);
  assert.deepEqual(await shown(EXAMPLE), ["VALID ", [], 256]);
});
