#!/usr/bin/env node
try {
  require("./built.cjs")(() => require("../../dist/package/cli.cjs"));
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exit(2);
}
