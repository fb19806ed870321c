import assert from "node:assert/strict";
import { test } from "node:test";
import { spell, unspell } from "../../js/wasm/spelling.js";
import { seeded } from "../../scripts/bench/grids.js";

test("any bytes come back from their spelling, which needs no escape in a string", () => {
  const random = seeded(3);
  for (let length = 0; length < 300; length++) {
    const bytes = Uint8Array.from({ length }, () => random(256));
    assert.deepEqual(unspell(spell(bytes)), bytes);
    assert.equal(JSON.stringify(spell(bytes)), `"${spell(bytes)}"`);
  }
});
