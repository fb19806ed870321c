// Makes the README's screenshot and the app's icons, with the tests' browser.
import { readFileSync } from "node:fs";
import { launchChromium } from "./chromium.js";
import { press } from "./page.js";
import { serve } from "./serve.js";

const [browser, site] = await Promise.all([launchChromium(), serve("dist/site")]);
for (const size of [192, 512]) {
  const icon = await browser.newPage({ viewport: { width: size, height: size } });
  await icon.setContent(`<body style="margin:0;display:grid">${readFileSync("www/icon.svg")}`);
  await icon.screenshot({ path: `www/public/icon-${size}.png` });
}
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
await page.goto(site.url);
for (const name of ["Half solved", "How many are wrong?", "Which ones?"]) await press(page, name);
await page.screenshot({ path: "docs/screenshot.png" });
await browser.close();
site.close();
