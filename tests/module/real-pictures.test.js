// `readPicture`, on the real pictures beside the checkout. It prints the figures that the manual gives.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readPicture } from "../../dist/package/esm/picture.js";
import { decoded } from "../bench/drawing.js";
import { needsShared, sharedJson, sharedPath } from "../support/shared.js";

async function tally(t, folder, { isHandwritten = false, shorterSide } = {}) {
  const totals = { pictures: 0, refused: 0, allRight: 0, wrong: 0, unflagged: 0, doubtful: 0 };
  for (const { file, handwritten, rows } of sharedJson(`${folder}/expected.json`)) {
    if (handwritten !== isHandwritten) continue;
    const bytes = readFileSync(sharedPath(`${folder}/files/${file}`));
    const { size, cells } = readPicture(await decoded(bytes, shorterSide));
    totals.pictures++;
    if (size === 0 && shorterSide) {
      totals.refused++;
      continue;
    }
    assert.equal(size, rows.length, file);
    const expected = rows.join(" ").toUpperCase().split(" ");
    const wrong = cells.filter(({ entry }, cell) => (entry ?? ".").toUpperCase() !== expected[cell]);
    totals.allRight += Number(wrong.length === 0);
    totals.wrong += wrong.length;
    totals.unflagged += wrong.filter(({ doubtful }) => !doubtful).length;
    totals.doubtful += cells.filter(({ doubtful }) => doubtful).length;
  }
  t.diagnostic(JSON.stringify(totals));
  return totals;
}

for (const [name, folder] of [
  ["printed 16x16 pictures", "pictures"],
  ["photos of 9x9 grids", "photos"],
]) {
  test(`all but one of the ${name} are read rightly, and no wrong cell is unflagged`, needsShared, async (t) => {
    const { pictures, allRight, unflagged, doubtful } = await tally(t, folder);
    assert.ok(pictures > 20 && allRight >= pictures - 1);
    assert.equal(unflagged, 0);
    assert.ok(doubtful <= 3 * pictures);
  });
}

test(
  "shrunk to 450 pixels, most printed pictures are right, and no wrong cell is unflagged",
  needsShared,
  async (t) => {
    const { pictures, allRight, unflagged } = await tally(t, "pictures", { shorterSide: 450 });
    assert.ok(allRight >= 0.75 * pictures);
    assert.equal(unflagged, 0);
  },
);

test("in handwriting, no wrong cell is unflagged", needsShared, async (t) => {
  const { pictures, unflagged } = await tally(t, "pictures", { isHandwritten: true });
  assert.ok(pictures > 0 && unflagged === 0);
});
