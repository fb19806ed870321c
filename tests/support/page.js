import assert from "node:assert/strict";
import { after, before } from "node:test";
import { serve } from "./serve.js";
import { launchChromium } from "./chromium.js";
import { PATIENCE_MS } from "./suite.js";

/** The page starts once its wasm has come, which may be after the load event. Other pages have no such word. */
export const hasStarted = () => document.getElementById("word")?.textContent !== "Loading";

/** Has each of a tab's navigations wait for the page to start. */
function waitAfterNavigating(page) {
  for (const name of ["goto", "reload", "goBack", "goForward"]) {
    const navigate = page[name].bind(page);
    page[name] = (...args) => navigate(...args).then(() => page.waitForFunction(hasStarted));
  }
}

/** Starts Chromium and the site for one file of tests, and gives a way to open the page afresh. */
export function usePage() {
  let browser, site;
  before(async () => ([browser, site] = await Promise.all([launchChromium(), serve("dist/site")])));
  after(() => Promise.all([browser.close(), site.close()]));

  return async (t, { text, url = "", prepare, ...options } = {}) => {
    const context = await browser.newContext({
      viewport: { width: 1366, height: 768 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("page", waitAfterNavigating);
    const page = await context.newPage();
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    context.on(
      "request",
      (request) => /^(http:\/\/localhost:|file:|blob:|data:)/.test(request.url()) || faults.push(request.url()),
    );
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await prepare?.(page);
    await page.goto(new URL(url, site.url).href);
    if (text !== undefined) await enter(page, text);
    return page;
  };
}

export const verdictOf = (page) => page.textContent("#word");
export const messageOf = (page) => page.locator("#message:visible p").textContent();
export const textOf = (page) => page.inputValue("#text");
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const leadOf = (page) => page.textContent("#lead");
export const offered = (page) => page.locator("#actions button").allTextContents();
export const fromMenu = (page, name) => press(page, "Menu").then(() => press(page, name));
/** The rules that the card's mistake breaks. */
export const showRules = (page) => page.click("#rules-title");

/** Puts a text in place of the page's, and leaves a phone's text folded away. */
export async function enter(page, text) {
  const isFolded = await page.$eval("#text-fold", (fold) => !fold.open && (fold.open = true));
  await page.fill("#text", text);
  if (isFolded && (await page.isVisible("#grid"))) await page.$eval("#text-fold", (fold) => (fold.open = false));
}

/** Each step is a button of the card that asks which cells were printed. */
export async function markPrinted(page, ...steps) {
  await advised(page);
  await page.click("#printed:visible, #mark-printed");
  for (const step of steps) await press(page, step);
}
export const markAllPrinted = (page) => markPrinted(page, "All", "Done");
export const markNonePrinted = (page) => markPrinted(page, "None", "Done");
export const askForPuzzle = (page) => markPrinted(page, "From the puzzle");
export const cellAt = (page, row, column) => page.locator(`[data-row="${row}"][data-column="${column}"]`);
export const selectionOf = (page) =>
  page.$eval("#text", ({ value, selectionStart, selectionEnd }) => [
    value.slice(0, selectionStart).split("\n").length,
    value.slice(selectionStart, selectionEnd),
  ]);

/** The cells with a mark, as "row,column". */
export function marked(page, mark) {
  return page.$$eval(`.hexadoku-${mark}`, (cells) => cells.map(({ dataset }) => `${dataset.row},${dataset.column}`));
}

export function cellsWhere(isIn) {
  return Array.from({ length: 256 }, (_, cell) => [(cell >> 4) + 1, (cell & 15) + 1])
    .filter(([row, column]) => isIn(row, column))
    .map(String);
}

/** Waits for the searches to answer. */
export const advised = (page) => page.waitForSelector('#card[aria-busy="false"]', { state: "attached" });

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 780, height: 360 } };

/** As Ctrl+V would, wherever the focus is. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export const isInView = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, right, bottom, left } = element.getBoundingClientRect();
    return top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight && bottom > top;
  });

/** The entries that the grid shows, with "" in the empty cells. */
export const shownEntries = (page) => page.locator(".hexadoku-entry").allTextContents();

/** Opens a row of the table, counted from 1. */
export const openRow = (page, row) =>
  page
    .locator("#rows button")
    .nth(row - 1)
    .click();
export const tableOf = (page) =>
  page.$$eval("#rows tr", (rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)));

/** Opens files, and waits until all of their grids are judged. */
export async function chooseFiles(page, files) {
  await page.setInputFiles(
    "#file",
    files.map(({ name, text }) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
  );
  await judged(page);
}
export const judged = (page) => page.waitForSelector('#download-table[aria-disabled="false"]');

/** Drops a file or a folder from the disk. */
export async function drop(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 700, y: 400, data });
}
