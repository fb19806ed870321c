import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, renameSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import { test } from "node:test";
import { outputOf } from "../../scripts/shell.js";
import { drawGrid, pixelsOf } from "../bench/drawing.js";
import { PROBE, PROBED, cleanEnv, consumer, tool } from "../support/consumer.js";
import { EXAMPLE, TYPO } from "../support/grids.js";
import { examplesOf } from "../support/manual.js";
import { PUZZLE, SOLUTION, dotted } from "../support/puzzle.js";

const { folder, tarball, warnings, write, run } = consumer();
const installed = join(folder, "node_modules/hexadoku-validator");
const node = (...args) => run(process.execPath, ...args).trim();

test("it installs alone, with no warning, and its command runs", () => {
  assert.doesNotMatch(warnings, /hexadoku|scripts/);
  assert.deepEqual(
    readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith(".")),
    ["hexadoku-validator"],
  );
  write({ "grid.txt": EXAMPLE });
  assert.equal(run("node_modules/.bin/hexadoku", "grid.txt"), "VALID\n");
});

test("import and require agree, on every entry", () => {
  const entries = JSON.stringify(
    ["", "/validate", "/slim", "/file", "/view", "/element", "/picture"].map((entry) => `hexadoku-validator${entry}`),
  );
  const body = (load) => `const all = []; for (const name of ${entries}) all.push(${load}(name));
    const { validate, check, repair } = all[0];
    console.log(${PROBE}, all[1].validate(${JSON.stringify(EXAMPLE)}), all.map((entry) => Object.keys(entry).sort().join()).join(" "));`;
  write({ "main.mjs": body("await import"), "main.cjs": body("require") });
  assert.equal(node("main.mjs"), node("main.cjs"));
  assert.match(
    node("main.mjs"),
    / VALID advise,.* validate advise,.*initSync.* SIZE_LIMIT,decodeFile GridView HexadokuGrid readPicture$/,
  );
  assert.ok(node("main.mjs").startsWith(PROBED));
});

test("Node's way in exports what a bundler's does", async () => {
  const [forNode, forBundlers] = await Promise.all([
    import("../../js/node/index.js"),
    import("../../dist/package/esm/index.js"),
  ]);
  assert.deepEqual(Object.keys(forNode), Object.keys(forBundlers));
});

test("the wasm names no folder of whoever built it", () => {
  const sysroot = outputOf("rustc", ["--print", "sysroot"]);
  for (const name of ["hexadoku.wasm", "validate.wasm", "picture.wasm"]) {
    const wasm = readFileSync(join(installed, "dist/package", name));
    assert.deepEqual(
      [homedir(), sysroot, resolve(".")].filter((path) => wasm.includes(path + sep)),
      [],
    );
  }
});

test("importing starts nothing and sets no global, and no wasm file is read", () => {
  write({
    "quiet.mjs": `const saved = WebAssembly, names = () => Object.getOwnPropertyNames(globalThis).join();
      globalThis.WebAssembly = undefined;
      const before = names();
      const { validate, check, repair } = await import("hexadoku-validator");
      await import("hexadoku-validator/view");
      await import("hexadoku-validator/element");
      await import("hexadoku-validator/picture");
      globalThis.WebAssembly = saved;
      console.log(${PROBE}, names() === before);`,
  });
  const wasm = join(installed, "dist/package/hexadoku.wasm");
  renameSync(wasm, `${wasm}.away`);
  try {
    assert.equal(node("quiet.mjs"), `${PROBED} true`);
  } finally {
    renameSync(`${wasm}.away`, wasm);
  }
});

test("it runs under Jest, with no transform or polyfill", () => {
  write({
    "node.test.js": `const { validate, check, repair } = require("hexadoku-validator");
      test("judges", () => expect(${PROBE}).toBe(${JSON.stringify(PROBED)}));
      test("judges alone", () => expect(require("hexadoku-validator/validate").validate(${JSON.stringify(`\ufeff${EXAMPLE}`)})).toBe("VALID"));
      test("looks", () => expect(require("hexadoku-validator/picture").readPicture({ data: new Uint8Array(4), width: 1, height: 1 }, { entries: ["A"] }).size).toBe(0));
      test("quotes", () => expect(check(${JSON.stringify(EXAMPLE.replace("8 F", "😀 F"))}, { blank: "é" }).problems[0].message).toContain("😀"));
      if (typeof document !== "undefined") test("draws", () => {
        new (require("hexadoku-validator/view").GridView)(document.body, { onEdit() {} }).render(check(${JSON.stringify(TYPO)}));
        expect(document.querySelectorAll(".hexadoku-clash").length).toBe(4);
        require("hexadoku-validator/element");
        const grid = Object.assign(document.createElement("hexadoku-grid"), { value: ${JSON.stringify(TYPO)} });
        expect(document.body.appendChild(grid).shadowRoot.querySelectorAll(".hexadoku-clash").length).toBe(4);
      });`,
  });
  for (const [environment, count] of [
    ["node", 4],
    ["jsdom", 5],
  ]) {
    const path = resolve(`tests/node_modules/jest-environment-${environment}`);
    assert.equal(JSON.parse(run(tool("jest"), "--json", "--env", path)).numPassedTests, count);
  }
});

test("tsc accepts it under nodenext and bundler, with and without the DOM", () => {
  const plain = `import { type Mistakes, type Report, type ProblemCode, check, checkAll, findMistakes, grade, validate } from "hexadoku-validator";
    import { validate as alone } from "hexadoku-validator/validate";
    import { initSync } from "hexadoku-validator/slim";
    import { SIZE_LIMIT, decodeFile } from "hexadoku-validator/file";
    import { type PictureReading, readPicture } from "hexadoku-validator/picture";
    export const seen: PictureReading = readPicture({ data: new Uint8Array(4), width: 1, height: 1 }, { entries: ["A"] as const });
    export const decoded: string | Report = decodeFile(new Uint8Array(SIZE_LIMIT));
    export const verdicts: ("VALID" | "INVALID")[] = [validate(""), alone("")];
    export const reports: Report[] = [check([[1, null, "A"]]), ...checkAll("", { format: "task" })];
    export const code: ProblemCode = reports[0].problems[0].code;
    export const mistakes: Mistakes = findMistakes("", { puzzle: [[1, null]], entries: ["A"] as const });
    export const data: (string | null)[] = [mistakes.cells[0].right, reports[0].cells[0].given, ...reports[0].problems[0].missing];
    initSync(new Uint8Array(0));
    export const words: ("VALID" | "INVALID" | "INCOMPLETE")[] = [...grade("", { entries: "0-F", paired: true })].map((row) => row.verdict);
    // @ts-expect-error only grade takes pairs
    check("", { paired: true });
    // @ts-expect-error a number is no text
    validate(1);
    // @ts-expect-error there is no such code
    export const wrong: ProblemCode = "nonsense";`;
  const view = `import { check } from "hexadoku-validator";
    import { GridView } from "hexadoku-validator/view";
    import { init } from "hexadoku-validator/slim";
    import { readPicture } from "hexadoku-validator/picture";
    import "hexadoku-validator/element";
    export const status: string = document.createElement("hexadoku-grid").report.status;
    readPicture(new ImageData(1, 1));
    void init(fetch("hexadoku.wasm"));
    new GridView(document.body, { onEdit: (at, entry) => at.row.toFixed() + entry?.trim() }).render(check(""));`;
  write({ "plain.mts": plain, "plain.cts": plain, "view.mts": view, "view.cts": view });
  const tsc = (...args) =>
    node(resolve("node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--target", "es2022", ...args);
  for (const mode of [
    ["--module", "nodenext"],
    ["--module", "preserve", "--moduleResolution", "bundler"],
  ]) {
    tsc(...mode, "--lib", "es2022", "plain.mts", "plain.cts");
    tsc(...mode, "--lib", "es2022,dom", "plain.mts", "view.mts", "view.cts");
  }
  for (const name of readdirSync(join(installed, "dist/package/esm")).filter((name) => name.endsWith(".d.ts"))) {
    assert.doesNotMatch(
      readFileSync(join(installed, "dist/package/esm", name), "utf8").replace(/\/\*[^]*?\*\//g, ""),
      /\bany\b/,
      name,
    );
  }
});

test("publint and arethetypeswrong find nothing", () => {
  assert.match(run(tool("publint"), "run", tarball, "--strict"), /All good/);
  // The stylesheet, the wasm and the classic script are files, not modules with types.
  assert.match(
    run(tool("attw"), tarball, "--exclude-entrypoints", "view.css", "hexadoku.wasm", "hexadoku.global.js"),
    /No problems found/,
  );
});

test("the examples of the README and of the interface manual print what they say", () => {
  for (const example of ["README.md", "docs/api.md"].flatMap((path) => examplesOf(path, "js"))) {
    write({ "example.mjs": example });
    assert.deepEqual(
      node("example.mjs").split("\n"),
      [...example.matchAll(/console\.log.*; \/\/ (.*)/g)].map((match) => match[1]),
    );
  }
  const [, command, output] = /^\$ (.*)\n([^]*)/.exec(examplesOf("README.md", "console")[0]);
  write({
    "puzzle.txt": dotted(PUZZLE),
    "class/1.txt": dotted(SOLUTION, ","),
    "class/2.txt": dotted(SOLUTION.with(1, "9")),
    "class/3.txt": dotted(SOLUTION.toSpliced(0, 3, "", "", "")),
  });
  const { status, stdout } = spawnSync(`${command} 2>&1`, {
    cwd: folder,
    env: cleanEnv,
    shell: true,
    encoding: "utf8",
  });
  assert.deepEqual([status, stdout], [1, output]);
});

test("the manual's way through a picture finds its mistake", () => {
  const { data, width, height } = pixelsOf(drawGrid(SOLUTION.with(1, "9")));
  write({
    "pixels.rgba": new Uint8Array(data),
    "paper.mjs": `${examplesOf("docs/pictures.md", "js")[0]}
      const data = (await import("node:fs")).readFileSync("pixels.rgba");
      const { problems } = await checkPaper({ data, width: ${width}, height: ${height} }, ({ entry }) => entry);
      console.log(problems[0].message);`,
  });
  assert.match(node("paper.mjs"), /^Row 1 has 9 twice/);
});

test("every link and picture of the installed manual leads somewhere", () => {
  const pages = readdirSync(installed, { recursive: true }).filter((path) => /^(?!dist).*\.md$/.test(path));
  const anchorsOf = (path) =>
    readFileSync(path, "utf8")
      .match(/(?<=^#+ ).*/gm)
      .map((heading) => heading.toLowerCase().replaceAll(" ", "-"));
  assert.ok(pages.includes("README.md"));
  for (const page of pages.map((path) => join(installed, path))) {
    for (const [link, path, anchor] of readFileSync(page, "utf8").matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)), `${page}: ${link}`);
    }
  }
});
