// The three browser engines behind one small interface: go, evaluate, click, type, paste.
import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { fail } from "../../scripts/shell.js";
import { serve } from "./serve.js";
import { findOnPath, installWithApt, launchChromium } from "./chromium.js";
import { hasStarted } from "./page.js";
import { PATIENCE_MS, isLongSuite } from "./suite.js";

export async function until(condition, what) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end;) {
    if (await Promise.resolve(condition()).catch(() => false)) return;
    await setTimeout(100);
  }
  throw new Error(`Waited in vain for ${what}`);
}

async function drive(browser) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("dialog", (dialog) => dialog.accept());
  return {
    go: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    paste: async () => {
      await page.keyboard.down("Control");
      await page.keyboard.press("v");
      await page.keyboard.up("Control");
    },
    close: () => browser.close(),
  };
}

/** WebDriver's code for the key. */
const CONTROL = "\ue009";

async function webKit() {
  const { port, close: release } = await serve(".");
  release();
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid);
  async function send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await until(() => send("/status", undefined, "GET"), "WebKitWebDriver");
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send(`${session}/window/rect`, { width: 1366, height: 950 });
    const find = async (selector) =>
      Object.values(await send(`${session}/element`, { using: "css selector", value: selector }))[0];
    const strokes = (text) =>
      [...text.replaceAll("\n", "\ue006")].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
    const act = (actions) => send(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
    return {
      go: (url) => send(`${session}/url`, { url }),
      evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click: async (selector) => send(`${session}/element/${await find(selector)}/click`, {}),
      type: (text) => act(strokes(text)),
      paste: () => act([{ type: "keyDown", value: CONTROL }, ...strokes("v"), { type: "keyUp", value: CONTROL }]),
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

const findFirefox = () => findOnPath("firefox-esr", "firefox");

async function firefox(userDataDir) {
  const { launch } = await import("puppeteer-core");
  const defaultViewport = { width: 1366, height: 900 };
  return drive(await launch({ browser: "firefox", executablePath: findFirefox(), userDataDir, defaultViewport }));
}

export async function ensureEngines() {
  const packages = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"];
  if (findFirefox() && findOnPath("WebKitWebDriver") && findOnPath("xvfb-run")) return;
  if (!(await installWithApt(...packages))) fail(`The long suite needs Debian's ${packages.join(", ")}.`);
}

const LAUNCHERS = {
  Chromium: async () => drive(await launchChromium()),
  ...(isLongSuite && { Firefox: firefox, WebKit: webKit }),
};

export const ENGINES = Object.entries(LAUNCHERS).map(([name, launcher]) => ({
  name,
  async launch(profile) {
    const browser = await launcher(profile);
    // WebKit's driver may come back while the blank page is still there, or the new one is half loaded.
    const hasLoaded = (url) =>
      `location.protocol === "${new URL(url).protocol}" && document.readyState === "complete" && (${hasStarted})()`;
    const go = (url) => browser.go(url).then(() => until(() => browser.evaluate(hasLoaded(url)), "the page to start"));
    return { ...browser, go };
  },
}));
