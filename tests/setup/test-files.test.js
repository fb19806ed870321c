import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { testFiles } from "../../scripts/setup/test-files.js";
import { scratch } from "../support/scratch.js";

test("stray files beside the tests are not run", () => {
  const names = [".DS_Store", "._api.test.js", ".#api.test.js", "api.test.js~", "Thumbs.db", "api.test.js"];
  const folder = scratch(Object.fromEntries(names.map((name) => [name, ""])));
  assert.deepEqual(testFiles(folder), [join(folder, "api.test.js")]);
});
