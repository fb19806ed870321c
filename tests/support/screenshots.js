// Makes the README's screenshot and the app's icons, with the tests' browser.
import { readFileSync } from "node:fs";
import { launchChromium } from "./chromium.js";
import { enter, hasStarted, markAllPrinted, press } from "./page.js";
import { serve } from "./serve.js";
import { WHOLE_HINT } from "./states.js";

const [browser, site] = await Promise.all([launchChromium(), serve("dist/site")]);
for (const size of [192, 512]) {
  const icon = await browser.newPage({ viewport: { width: size, height: size } });
  await icon.setContent(`<body style="margin:0;display:grid">${readFileSync("www/icon.svg")}`);
  await icon.screenshot({ path: `www/public/icon-${size}.png` });
}
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
await page.goto(site.url);
await page.waitForFunction(hasStarted);
await enter(page, readFileSync("www/start/puzzle.txt", "utf8"));
await markAllPrinted(page);
for (const name of WHOLE_HINT) await press(page, name);
await page.screenshot({ path: "docs/screenshot.png", fullPage: true });
await browser.close();
site.close();
