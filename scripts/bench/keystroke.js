// The page's work for one real keystroke, from the event that edits to the end of the layout that it causes.
import { join } from "node:path";
import { serve } from "../serve.js";
import { launchChromium } from "../setup/browser.js";
import { root } from "../setup/shell.js";
import { rowsText, seeded, taskText, validCells } from "./grids.js";
import { summarise } from "./race.js";
import { ISOLATED } from "./speed.js";
import { printTable } from "./table.js";

export async function keystroke() {
  const [browser, site] = await Promise.all([launchChromium(), serve(join(root, "dist/site"), { headers: ISOLATED })]);
  const cells = validCells(seeded(3));
  const rows = [];
  for (const [name, text, isInGrid] of /** @type {const} */ ([
    ["task format, in the text", taskText(cells), false],
    ["CSV, in the text", rowsText(cells, ","), false],
    ["task format, in the grid", taskText(cells), true],
  ])) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(site.url);
    await page.fill("#text", text.trimEnd());
    if (isInGrid) await page.getByRole("gridcell").last().click();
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
    // The last cell is emptied, then typed wrong and right by turns. Each key changes the problems; most, the verdict.
    for (let turn = 0; turn < 50; turn++) {
      for (const key of ["Backspace", cells[254 + (turn % 2)]]) await page.keyboard.press(key, { delay: 40 });
    }
    const times = await samples.jsonValue();
    if (times.length !== 100) throw new Error(`${name}: ${times.length} of the 100 keys were timed`);
    const { median, spread, worst } = summarise(times);
    rows.push([name, median, `${Math.round(spread * 100)}%`, worst]);
    await page.close();
  }
  printTable("A keystroke in the page, ms", [["", "median", "spread", "worst of 100"], ...rows]);
  await browser.close();
  site.close();
}
