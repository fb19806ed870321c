import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { findImportCycle } from "../../scripts/import-cycles.js";
import { scratch, writeFiles } from "../support/scratch.js";

test("a circle of imports is found, through groups and paths in code too", () => {
  const folder = scratch({
    "lib.rs": "mod a; mod b; pub use a::One;",
    "a/mod.rs": "mod inner; pub use inner::One;",
    "a/inner.rs": "use crate::{b::{self, Two}, c};",
    "c.rs": "",
    "b.rs": "// crate::a::One\npub struct Two;",
  });
  assert.equal(findImportCycle(folder), null);
  writeFiles(folder, { "b.rs": "pub struct Two(super::a::One);" });
  assert.deepEqual(new Set(findImportCycle(folder)), new Set(["b.rs", join("a", "mod.rs"), join("a", "inner.rs")]));
});
