// Makes the README's screenshot and the app's icons.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildAll } from "./build/all.js";
import { serve } from "./serve.js";
import { ensureChromium, launchChromium } from "./setup/browser.js";
import { main, root } from "./setup/shell.js";

await main(async () => {
  await buildAll();
  ensureChromium();
  const [browser, site] = await Promise.all([launchChromium(), serve(join(root, "dist/site"))]);
  for (const size of [192, 512]) {
    const icon = await browser.newPage({ viewport: { width: size, height: size } });
    await icon.setContent(`<body style="margin:0;display:grid">${readFileSync(join(root, "www/icons/icon.svg"))}`);
    await icon.screenshot({ path: join(root, `www/icons/icon-${size}.png`) });
  }
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(site.url);
  for (const name of ["Unfinished", "How many are wrong?", "Which ones?"])
    await page.getByRole("button", { name }).click();
  await page.screenshot({ path: join(root, "docs/screenshot.png") });
  await browser.close();
  site.close();
});
