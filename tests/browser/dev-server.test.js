// The server of `npm start`, on a copy of the page, so that a file can be saved.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { createServer } from "../../www/node_modules/vite/dist/node/index.js";
import { TYPO } from "../support/grids.js";
import { marked, press, usePage, verdictOf } from "../support/page.js";
import { scratch } from "../support/scratch.js";

const open = usePage();

test("it lights a typo's row, column and box, searches in a worker, and reloads when a file is saved", async (t) => {
  const folder = scratch();
  for (const part of ["www", "js", "dist/package", "tsconfig.json"]) {
    cpSync(part, join(folder, part), { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  }
  for (const part of ["node_modules", "www/node_modules"]) symlinkSync(resolve(part), join(folder, part), "junction");
  const config = { root: join(folder, "www"), cacheDir: scratch(), logLevel: "warn", server: { port: 0 } };
  const server = await (await createServer(config)).listen();
  t.after(() => server.close());

  const page = await open(t, { url: server.resolvedUrls.local[0], text: TYPO });
  const lit = await Promise.all(["in-row", "in-column", "in-box"].map((mark) => marked(page, mark)));
  assert.deepEqual(
    lit.map((cells) => [cells[0], cells.length]),
    [
      ["5,1", 16],
      ["1,9", 16],
      ["5,9", 16],
    ],
  );
  await press(page, "Fix it");
  assert.equal(await verdictOf(page), "VALID");
  appendFileSync(join(folder, "www/main.ts"), 'document.title = "Saved";');
  await page.waitForFunction(() => document.title === "Saved");
});
