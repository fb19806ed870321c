#!/usr/bin/env node
try {
  require("./index.cjs");
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exit(2);
}
void import("../../dist/package/esm/cli.js");
