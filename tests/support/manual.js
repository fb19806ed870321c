import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** The examples in one language on a page of the manual. */
export function examplesOf(path, language) {
  const blocks = [...readFileSync(path, "utf8").matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))];
  assert.ok(blocks.length > 0, `${path} has no example in ${language}`);
  return blocks.map(([, example]) => example);
}
