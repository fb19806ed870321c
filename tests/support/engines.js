// The three browser engines behind one small interface: go, evaluate, click, type, paste.
import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { serve } from "../../scripts/serve.js";
import { launchChromium } from "../../scripts/setup/browser.js";
import { findOnPath } from "../../scripts/setup/shell.js";

export async function until(condition, what) {
  for (let tries = 0; tries < 300; tries++) {
    if (await Promise.resolve(condition()).catch(() => false)) return;
    await setTimeout(100);
  }
  throw new Error(`Waited in vain for ${what}`);
}

async function drive(browser) {
  const page = await browser.newPage();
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

const firefox = findOnPath("firefox-esr", "firefox");

export const ENGINES = [
  { name: "Chromium", launch: async () => drive(await launchChromium()) },
  {
    name: "Firefox",
    missing: !firefox && "firefox is not on PATH",
    launch: async (userDataDir) =>
      drive(
        await puppeteer.launch({
          browser: "firefox",
          executablePath: firefox,
          userDataDir,
          defaultViewport: { width: 1366, height: 900 },
        }),
      ),
  },
  {
    name: "WebKit",
    missing: !(findOnPath("WebKitWebDriver") && findOnPath("xvfb-run")) && "WebKitWebDriver or xvfb-run is not on PATH",
    launch: webKit,
  },
];
