// What differs between engines: the events of typing, and the mixing of colours.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ENGINES } from "../support/engines.js";
import { NUMBERS, TAKE, measureTexts, serveView } from "../support/view.js";

/** WCAG's least contrast for text. */
const READABLE = 4.5;

/** Each is a background and a text colour. */
const THEMES = [
  ["#fff", "#000"],
  ["#fff", "#666"],
  ["#fdf6e3", "#073642"],
  ["#f4ecd8", "#5b4636"],
  ["#ffe4ec", "#1a237e"],
  ["#000", "#fff"],
  ["#111", "#eee"],
  ["#1e1e1e", "#d4d4d4"],
  ["#002b36", "#93a1a1"],
  ["#282c34", "#abb2bf"],
  ["#000", "#0f0"],
  ["#003366", "#ffcc00"],
];

/** A plain cell; a lit row with a clash, a culprit, a mistake and a plain entry; and the selected entry's like. */
const MARKED = {
  board: { 0: "5", 1: "5", 2: "5", 3: "6", 4: "7", 100: "8", 150: "8", 200: "9" },
  highlight: { culprits: [{ row: 1, column: 2 }], mistakes: [{ row: 1, column: 4 }] },
  settings: { entries: NUMBERS, pad: true },
};

/** Runs in the page. Gives each theme's own contrast, and the lowest of any text in the view with its classes. */
function measure(themes) {
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  // Painting the layers over the white page resolves any colour space and any transparency.
  function luminance(layers) {
    for (const colour of ["#fff", ...layers]) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = Array.from(canvas.getImageData(0, 0, 1, 1).data, (byte) =>
      byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }
  function contrast(layers, text) {
    const both = [luminance(layers) + 0.05, luminance([...layers, text]) + 0.05];
    return Math.max(...both) / Math.min(...both);
  }
  const texts = [...document.querySelectorAll(".hexadoku-entry, [role=rowheader], [role=columnheader], button")];
  return themes.map(([background, text]) => {
    document.body.style.cssText = `--hexadoku-background: ${background}; --hexadoku-text: ${text}`;
    const measured = texts
      .filter(({ textContent }) => textContent)
      .map((element) => {
        const layers = [element.parentNode, element].map((layer) => getComputedStyle(layer).backgroundColor);
        return [contrast(layers, getComputedStyle(element).color), `${element.parentNode.className}`];
      });
    const [lowest, where] = measured.sort(([a], [b]) => a - b)[0];
    return { theme: `${text} on ${background}`, own: contrast([background], text), lowest, where };
  });
}

for (const { name, launch } of ENGINES) {
  test(`the view in ${name}`, async (t) => {
    const site = await serveView();
    t.after(site.close);
    const browser = await launch();
    t.after(browser.close);
    const mount = (owner) => browser.go(site.url).then(() => browser.evaluate(`mount(${JSON.stringify(owner)})`));

    await t.test("takes keys and the pad", async () => {
      await mount({ givens: { 1: "12" }, settings: { entries: NUMBERS, pad: true } });
      await browser.click('[data-row="1"][data-column="1"]');
      await browser.type("1612x171 .1\n");
      await browser.click(".hexadoku-key");
      await browser.type("1");
      await browser.click('[data-row="2"][data-column="1"]');
      await browser.type("1");
      await browser.click("#outside");
      const edits = "1,1=16 1,3=1 1,4=7 1,5=1 1,6=null 1,7=1 1,8=1 1,9=1 2,1=1";
      assert.deepEqual(await browser.evaluate(TAKE), [edits, "2,1"]);
    });

    await t.test("keeps no key that a given refused", async () => {
      await mount({ givens: { 0: "7" } });
      await browser.click('[data-row="1"][data-column="1"]');
      await browser.type("55 12");
      assert.deepEqual(await browser.evaluate(TAKE), ["1,2=5 1,4=1 1,5=2", "1,6"]);
    });

    await t.test("fits wide entries into a phone's cells", async () => {
      await mount({ board: { 0: "WMW1", 1: "WM", 2: "WM" } });
      await browser.evaluate('void (document.querySelector("#grid").style.width = "345px")');
      const fits = ({ size, lines, isWhole }) => size >= 12 && lines === 1 && isWhole;
      const texts = await browser.evaluate(`(${measureTexts})(".hexadoku-entry")`);
      assert.deepEqual(texts.map(fits), [true, true, true], JSON.stringify(texts));
    });

    await t.test("stays readable with only a background and a text colour", async (t) => {
      await mount(MARKED);
      await browser.evaluate("owner.view.select({ row: 7, column: 5 })");
      for (const { theme, own, lowest, where } of await browser.evaluate(`(${measure})(${JSON.stringify(THEMES)})`)) {
        t.diagnostic(`${theme}: ${own.toFixed(2)}, at least ${lowest.toFixed(2)}`);
        assert.ok(lowest >= READABLE, `${theme}: ${own}, but ${lowest} in ${where}`);
      }
    });
  });
}
