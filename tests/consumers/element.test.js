// The manual's examples of `<hexadoku-grid>`, on the packed tarball.
import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import vue from "@vitejs/plugin-vue";
import { build } from "vite";
import { check, complete } from "../../js/node/index.js";
import { consumer } from "../support/consumer.js";
import { examplesOf } from "../support/manual.js";
import { cellAt, shownEntries, usePage } from "../support/page.js";
import { PUZZLE, dotted } from "../support/puzzle.js";
import { serveDuring } from "../support/serve.js";
import { padKey } from "../support/view.js";

const open = usePage();
const { folder, write, run } = consumer();
for (const name of ["react", "react-dom", "vue"]) {
  symlinkSync(resolve("tests/node_modules", name), join(folder, "node_modules", name), "junction");
}
const puzzle = JSON.stringify(dotted(PUZZLE));

/** Builds an app whose `<output>` shows the answer, and plays in it. */
async function assertPlays(t, name, files, plugins) {
  const root = join(folder, name);
  files["index.html"] = '<div id="app"></div><script type="module" src="main.jsx"></script>';
  write(Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text])));
  await build({ root, plugins, configFile: false, logLevel: "error" });
  const page = await open(t, { url: await serveDuring(t, join(root, "dist")) });
  await cellAt(page, 1, 1).click();
  await page.keyboard.type("0");
  for (const key of ["2", "9", "Undo"]) await padKey(page, key).click();
  const played = PUZZLE.with(0, "0").with(1, "2");
  const told = check(await page.textContent("output")).cells.map(({ entry }) => entry ?? "");
  assert.deepEqual([await shownEntries(page), told], [played, played]);
  return page;
}

test("a plain page", async (t) => {
  const [example] = examplesOf("README.md", "html");
  write({ "form.html": example });
  const page = await open(t, { url: `${await serveDuring(t, folder)}form.html` });
  const solution = complete(/puzzle="(.*?)"/.exec(example)[1]).cells;
  await page.getByRole("button", { name: "Send" }).click();
  await page.keyboard.type(solution.join(""));
  const sent = page.waitForRequest((request) => request.method() === "POST");
  await page.getByRole("button", { name: "Send" }).click();
  assert.equal(check(new URLSearchParams((await sent).postData()).get("answer")).status, "valid");
});

test("React", async (t) => {
  await assertPlays(t, "react", {
    "Game.jsx": examplesOf("docs/embedding.md", "jsx")[0],
    "main.jsx": `import { StrictMode, useState } from "react";
      import { createRoot } from "react-dom/client";
      import Game from "./Game.jsx";
      function App() {
        const [answer, setAnswer] = useState("");
        return <><Game puzzle={${puzzle}} onAnswer={setAnswer} /><output>{answer}</output></>;
      }
      createRoot(document.getElementById("app")).render(<StrictMode><App /></StrictMode>);`,
  });
});

test("Vue, which can also keep a GridView in a ref", async (t) => {
  const files = {
    "Game.vue": examplesOf("docs/embedding.md", "vue")[0],
    "main.jsx": `import { createApp, h, ref } from "vue";
      import { check } from "hexadoku-validator";
      import { GridView } from "hexadoku-validator/view";
      import Game from "./Game.vue";
      const answer = ref("");
      const game = () => h(Game, { puzzle: ${puzzle}, modelValue: answer.value, "onUpdate:modelValue": (text) => (answer.value = text) });
      createApp(() => [game(), h("output", answer.value)]).mount("#app");
      const apart = document.createElement("div");
      ref(new GridView(apart)).value.render(check(${puzzle}));
      document.title = apart.querySelector('[data-row="1"][data-column="4"]').textContent;`,
  };
  const compilerOptions = { isCustomElement: (tag) => tag === "hexadoku-grid" };
  const page = await assertPlays(t, "vue", files, [vue({ template: { compilerOptions } })]);
  assert.equal(await page.title(), PUZZLE[3]);
});

test("React renders it on a server", () => {
  const script = `require("hexadoku-validator/element");
    require("react-dom/server").renderToString(require("react").createElement("hexadoku-grid", { pad: true }))`;
  assert.equal(run(process.execPath, "-p", script), '<hexadoku-grid pad=""></hexadoku-grid>\n');
});
