// The page's work for one real keystroke, from the event that edits to the end of the layout that it causes.
import { join } from "node:path";
import { serve } from "../support/serve.js";
import { launchChromium } from "../support/chromium.js";
import { root } from "../../scripts/shell.js";
import { rowsText, seeded, taskText, validCells } from "./grids.js";
import { summarise } from "./race.js";
import { ISOLATED } from "./speed.js";
import { printTable } from "./table.js";

/** @typedef {Awaited<ReturnType<Awaited<ReturnType<typeof launchChromium>>["newPage"]>>} Page */

/**
 * Empties the last cell, then types it wrong and right by turns. Each key changes the problems; most, the verdict.
 * @param {Page} page @param {string[]} cells
 */
async function timeKeys(page, cells) {
  const samples = await page.evaluateHandle(() => {
    const samples = /** @type {number[]} */ ([]);
    let start = 0;
    const end = () => document.body.getBoundingClientRect() && samples.push(performance.now() - start);
    for (const type of ["keydown", "input"])
      addEventListener(type, () => (start = performance.now()), { capture: true });
    addEventListener("input", end);
    // The grid takes Backspace at the key, so no input event follows.
    addEventListener("keydown", (event) => event.defaultPrevented && end());
    return samples;
  });
  for (let turn = 0; turn < 50; turn++) {
    for (const key of ["Backspace", cells[254 + (turn % 2)]]) await page.keyboard.press(key, { delay: 40 });
  }
  const times = await samples.jsonValue();
  if (times.length !== 100) throw new Error(`${times.length} of the 100 keys were timed`);
  return summarise(times);
}

export async function keystroke() {
  const [browser, site] = await Promise.all([launchChromium(), serve(join(root, "dist/site"), { headers: ISOLATED })]);
  const cells = validCells(seeded(3));
  const random = seeded(4);
  const others = Array.from({ length: 1999 }, () => taskText(validCells(random))).join("\n");
  const rows = [];
  const alone = new Map();
  for (const [name, text, where] of [
    ["task format", taskText(cells), "text"],
    ["CSV", rowsText(cells, ","), "text"],
    ["task format", taskText(cells), "grid"],
    ["2,000 grids", `${others}\n${taskText(cells)}`, "text"],
    ["2,000 grids", `${others}\n${taskText(cells)}`, "grid"],
  ]) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(site.url);
    await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(text.trimEnd()) });
    if (text.startsWith(others)) {
      await page.getByText("2,000 of 2,000 are valid").first().waitFor();
      for (const key of ["End", "Enter"]) await page.press('#rows [tabindex="0"]', key);
    }
    await page.getByText("VALID", { exact: true }).first().waitFor();
    if (where === "grid") await page.getByRole("gridcell").last().click();
    else await page.press("#text", "ControlOrMeta+End");
    const { median, spread, worst } = await timeKeys(page, cells);
    if (!alone.has(where)) alone.set(where, median);
    rows.push([`${name}, in the ${where}`, median, `${Math.round(spread * 100)}%`, worst, median / alone.get(where)]);
    await page.close();
  }
  printTable("A keystroke in the page, ms", [["", "median", "spread", "worst of 100", "÷ task format"], ...rows]);
  await browser.close();
  site.close();
}
