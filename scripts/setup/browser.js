// Finds or installs Chromium, and starts it.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ensurePackages } from "./packages.js";
import { SetupError, findOnPath, root, run, say } from "./shell.js";

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

/** @returns {typeof import("../../tests/node_modules/playwright-core/index.js").chromium} */
function driver() {
  return createRequire(join(root, "tests/"))("playwright-core").chromium;
}

function findChromium() {
  const onPath = findOnPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
  return process.env.CHROMIUM ?? onPath ?? [...USUAL_PLACES, driver().executablePath()].find(existsSync);
}

export function ensureChromium() {
  ensurePackages("tests");
  if (findChromium()) return;
  const advice = "Install Chromium or Chrome, or set CHROMIUM to the path of one.";
  if (process.getuid?.() === 0 && findOnPath("apt-get")) {
    say("Installing Chromium with apt-get.");
    run("apt-get", ["update", "-qq"], { advice });
    run("apt-get", ["install", "-qqy", "chromium"], {
      advice,
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  } else {
    say("Downloading Playwright's Chromium into your cache folder.");
    run(process.execPath, ["tests/node_modules/playwright-core/cli.js", "install", "chromium"], { advice });
  }
  if (!findChromium()) throw new SetupError(advice);
}

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new SetupError("There is no Chromium. `npm test` installs one.");
  return driver().launch({ executablePath, args: ["--disable-quic"] });
}
