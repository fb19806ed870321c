import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import { root } from "../../scripts/setup/shell.js";

const eslint = new ESLint({
  cwd: root,
  overrideConfigFile: "tests/compat/eslint.config.js",
  // Where `CI` is set, the parser would otherwise read the file on disk instead of the sample.
  overrideConfig: { languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } } },
});

/** A script has types only under the name of a file that exists. */
const PATHS = { css: "www/sample.css", script: "js/index.ts" };

async function findings(kind, sample) {
  const [{ messages }] = await eslint.lintText(sample, { filePath: PATHS[kind] });
  return messages.map(({ message }) => message);
}

/** Each sample, with the name that its one finding gives. */
const REFUSED = {
  css: {
    "a:has(b) {}": ":has",
    "a { &:not(:has(b)) {} }": ":has",
    "::details-content {}": "::details-content",
    "@starting-style {}": "@starting-style",
    "@media (scripting: none) {}": "(scripting)",
    "a { text-wrap: balance }": "text-wrap",
    "a { user-select: none }": "user-select",
    "a { grid-template-rows: subgrid }": "grid-template-rows: subgrid",
    "a { text-decoration: underline red }": "text-decoration: <style, color or thickness>",
    "a { text-decoration: underline 2px }": "text-decoration: <style, color or thickness>",
    "a { color: light-dark(red, blue) }": "light-dark()",
    "a { --ink: light-dark(red, blue) }": "light-dark()",
    "a { width: var(--width, round(5px, 2px)) }": "round()",
    "a { height: 2lh }": "lh",
  },
  script: {
    "Promise.withResolvers()": "withResolvers",
    "Object.groupBy([], String)": "groupBy",
    "new Intl.Segmenter()": "Segmenter",
    "URL.canParse('')": "canParse",
    "requestIdleCallback(() => {})": "requestIdleCallback",
    "window.requestIdleCallback(() => {})": "requestIdleCallback",
    "globalThis.requestIdleCallback(() => {})": "requestIdleCallback",
    "new ClipboardItem({})": "ClipboardItem",
    "new Float16Array()": "Float16Array",
    "new Set().union(new Set())": "union",
    "(set: ReadonlySet<1>) => set.union(set)": "union",
    "new Map().keys().toArray()": "toArray",
    "new Uint8Array().toBase64()": "toBase64",
    "'text'.isWellFormed()": "isWellFormed",
    "document.body.checkVisibility()": "checkVisibility",
    "document.querySelector('div')?.showPopover()": "showPopover",
    "<T extends HTMLElement>(element: T) => element['showPopover']()": "showPopover",
    "navigator.clipboard.readText()": "readText",
    "const { readText } = navigator.clipboard": "readText",
    "document.body.addEventListener('scrollend', () => {})": "scrollend",
    "document.body.focus({ focusVisible: true })": "focus({ focusVisible })",
    "document.body.addEventListener('click', (event) => event.pointerType)": "pointerType",
    "document.body.onclick = ({ pointerType }) => pointerType": "pointerType",
    "(event: Event) => (event as PointerEvent).pointerType": "pointerType",
  },
};

for (const [kind, samples] of Object.entries(REFUSED)) {
  for (const [sample, name] of Object.entries(samples)) {
    test(`the oldest browsers lack: ${sample}`, async () => {
      const names = (await findings(kind, sample)).map((message) => /`(.*)` is missing/.exec(message)?.[1] ?? message);
      assert.deepEqual(names, [name]);
    });
  }
}

test("a finding names the browsers, iOS included, and the versions that it would take", async () => {
  assert.deepEqual(await findings("script", "URL.canParse('')"), [
    "`canParse` is missing from Chrome 115 (added in 120), Safari 16.4 (added in 17), Safari on iOS 16.4 (added in 17).",
  ]);
});

test("what the oldest browsers have is accepted", async () => {
  const styles = `
    a:is(b) { text-decoration: underline; -webkit-user-select: none; user-select: none; width: min(1rem, 2dvw) }
    a { cursor: pointer; font-family: ui-monospace, monospace; --empty: ; --block: { a: b } }
    @supports (text-wrap: balance) {}`;
  assert.deepEqual(await findings("css", styles), []);
  const script = `
    export let item: ClipboardItem;
    const requestIdleCallback = () => [1].toSorted().toString();
    class Set { union() { requestIdleCallback(); } }
    new Set().union();
    navigator.clipboard.writeText("");
    document.body.addEventListener("pointerdown", (event) => event.pointerType);`;
  assert.deepEqual(await findings("script", script), []);
});

for (const [kind, rule, sample] of [
  ["css", "compat/css", "a:has(b) {}"],
  ["script", "compat/api", "new ClipboardItem({})"],
]) {
  test(`a comment turns ${rule} off only with a reason, and only where it is needed`, async () => {
    const comment = `/* eslint-disable-next-line ${rule}`;
    assert.deepEqual(await findings(kind, `${comment} -- It has a fallback. */\n${sample}`), []);
    assert.match(String(await findings(kind, `${comment} */\n${sample}`)), /undescribed/);
    assert.match(String(await findings(kind, `${comment} -- It has a fallback. */\n`)), /Unused/);
  });
}
