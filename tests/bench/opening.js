// How long a huge text holds the page's main thread while it is opened.
import { join } from "node:path";
import { write } from "./files.js";
import { serve } from "../support/serve.js";
import { launchChromium } from "../support/chromium.js";
import { root } from "../../scripts/shell.js";
import { rowsText, seeded, spoilt, taskText, validCells } from "./grids.js";
import { printTable } from "./table.js";

const SIZE = 20 * 2 ** 20;
const PATIENCE_MS = 120_000;
const file = join(root, "target/bench/huge.txt");

/** @param {string} piece */
const filled = (piece) => piece.repeat(Math.ceil(SIZE / piece.length));

export async function opening() {
  const [browser, site] = await Promise.all([launchChromium(), serve(join(root, "dist/site"))]);
  const random = seeded(9);
  const grids = Array.from({ length: 100 }, (_, index) => spoilt(random, validCells(random), Number(index % 10 === 0)));
  const inTaskFormat = filled(`${grids.map((cells) => taskText(cells)).join("\n")}\n`);
  const rows = [];
  for (const [name, text, way] of [
    ["task format", inTaskFormat, "opened"],
    ["task format", inTaskFormat, "pasted"],
    ["one a line, CRLF", filled(grids.map((cells) => `${cells.join("")}\r\n`).join("")), "opened"],
    ["one grid after a log", filled("Trying the next branch of the search\n") + rowsText(grids[1]), "opened"],
  ]) {
    write(file, text);
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(site.url);
    const held = await page.evaluateHandle(() => {
      const durations = [0];
      const note = new PerformanceObserver((tasks) => durations.push(...tasks.getEntries().map((it) => it.duration)));
      note.observe({ type: "longtask" });
      return durations;
    });
    const start = performance.now();
    if (way === "opened") await page.setInputFiles("#file", file);
    else await pasteFile(page);
    await page.waitForSelector('#verdict:is([data-status="valid"], [data-status="invalid"])', { timeout: PATIENCE_MS });
    const total = performance.now() - start;
    // A task is reported some time after it ends.
    await page.waitForTimeout(500);
    const longest = Math.max(...(await held.jsonValue()));
    rows.push([`${name}, ${way}`, await page.innerText("#word"), total, longest || "under 50"]);
    await page.close();
  }
  printTable("Opening 20 MB in the page, ms", [["", "banner", "until all are judged", "longest task"], ...rows]);
  await browser.close();
  site.close();
}

/** The text comes in as a file, since sending it by script would itself hold the thread. @param {import("./keystroke.js").Page} page */
async function pasteFile(page) {
  const picker = await page.evaluateHandle(() => Object.assign(document.createElement("input"), { type: "file" }));
  await picker.asElement()?.setInputFiles(file);
  await picker.evaluate(async (/** @type {HTMLInputElement} */ { files }) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", (await files?.[0].text()) ?? "");
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.getElementById("text")?.dispatchEvent(paste);
  });
}
