// Saved grids and links, written here apart from the page's own code.
import { deflateRawSync } from "node:zlib";
import { fromMenu, press } from "./page.js";

export const PREFIX = "hexadoku-validator:";

/** As the first release wrote them. */
export const FIRST_RELEASE = {
  draft: '{"version":1,"text":"é 1\\n2","format":"task","blank":"0"}',
  earlierDraft: '{"version":1,"text":"My earlier text","format":"auto"}',
  link: "#v1.3tcw2m.eyJ2ZXJzaW9uIjoxLCJ0ZXh0Ijoiw6kgMVxuMiIsImZvcm1hdCI6InRhc2siLCJibGFuayI6IjAifQ",
};

/** A script that really uses up the quota, under keys that begin with "filler". */
export const FILL_STORAGE = `(() => {
  for (let size = 1 << 22, count = 0; size > 0; ) {
    try { localStorage.setItem("filler" + count++, "x".repeat(size)); } catch { size >>= 1; }
  }
})()`;
export const FREE_STORAGE = `Object.keys(localStorage).forEach((key) => key.startsWith("filler") && localStorage.removeItem(key))`;
export const BLOCK_STORAGE = `["localStorage", "sessionStorage", "caches"].forEach((name) =>
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } }))`;

export function fragmentOf(fields) {
  const payload = deflateRawSync(JSON.stringify({ version: 2, format: "auto", ...fields })).toString("base64url");
  const sum = Buffer.from(payload).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return `#v${fields.version === 3 ? 3 : 2}.${(sum >>> 0).toString(36)}.${payload}`;
}

export async function share(page) {
  await fromMenu(page, "Share");
  await page.locator("#message", { hasText: "The link is copied." }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

export const shows = (page, text) =>
  page.waitForFunction((text) => document.getElementById("text").value === text, text);

export async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url().split("#")[0]);
  return tab;
}

export const chooseFile = (page, name, text, picker = "#file") =>
  page.setInputFiles(picker, { name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Unfolds "How it was read", which holds the settings. */
export async function showReading(page) {
  if (!(await page.$eval("#reading", ({ open }) => open))) await page.click("#reading > summary");
}

export async function append(page, text) {
  await page.press("#text", "ControlOrMeta+End");
  await page.keyboard.type(text);
}

/** What the list says of each grid, without its time. */
export async function listed(page) {
  await press(page, "Saved");
  const rows = await page.locator("#list .about").allTextContents();
  await press(page, "Close");
  return rows.map((row) => row.replace(/\d+ \w+ \d{4}(,| at) \d\d:\d\d/g, "TIME"));
}

/** Opens each grid of the list in turn, and gives its text. */
export function savedTexts(page) {
  return page.evaluate(() => {
    const texts = [];
    for (;;) {
      document.getElementById("show-list").click();
      const opener = document.querySelectorAll("#list button.about")[texts.length];
      (opener ?? document.getElementById("close-list")).click();
      if (!opener) return texts;
      texts.push(document.getElementById("text").value);
    }
  });
}
