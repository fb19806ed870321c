import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { decompress } from "../../js/wasm/lzma.js";
import { joinParts } from "../../js/wasm/parts.js";
import { seeded } from "../../scripts/bench/grids.js";
import { pack } from "../../scripts/build/pack.js";

const unpack = (base64) => joinParts(decompress(Buffer.from(base64, "base64")));

test("the wasm, and any other bytes, come back from their packing", () => {
  const random = seeded(3);
  const bytes = (values) => Uint8Array.from({ length: random(3000) }, () => 0x20 + random(values));
  for (const original of [...[1, 2, 5, 40, 256].map(bytes), readFileSync("dist/package/hexadoku.wasm")]) {
    assert.ok(Buffer.from(original).equals(unpack(pack(original))));
  }
});
