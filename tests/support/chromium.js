// Finds or installs Chromium, and starts it.
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import which from "which";
import { run, say } from "../../scripts/shell.js";
import { isLongSuite } from "./suite.js";

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

export const findOnPath = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

/** The shell has no windows to draw, and takes half the time. The long suite has the browser that people use. */
const BEST = isLongSuite ? "chromium" : "chromium-headless-shell";

function findChromium() {
  const onPath = findOnPath(BEST, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
  return process.env.CHROMIUM ?? onPath ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** Says whether it could: that takes root, on Debian. */
export async function installWithApt(...packages) {
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) return false;
  say(`Installing ${packages.join(", ")} with apt-get.`);
  await run("apt-get", ["update", "-qq"]);
  await run("apt-get", ["install", "-qqy", ...packages], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
  return true;
}

export async function ensureChromium() {
  if (findChromium() || (await installWithApt(BEST))) return;
  say("Downloading Playwright's Chromium into your cache folder.");
  await run(process.execPath, ["tests/node_modules/playwright-core/cli.js", "install", "chromium"], {
    advice: "Install Chromium or Chrome, or set CHROMIUM to the path of one.",
  });
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-quic", "--disable-gpu"] });
}
