// Typing in a GridView that takes any text, with owners who accept, refuse and dawdle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HEX } from "../support/grids.js";
import { compose, paste, take, type, useView } from "../support/view.js";

const open = useView();
const fieldOf = (page) => page.inputValue(".hexadoku-field");

/** `answer` is the body of the owner's `onEdit`. Time stands still until the test runs the clock. */
async function openWithOwner(t, answer, owner) {
  const page = await open(t, owner, { prepare: (page) => page.clock.install() });
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(`void (owner.answer = (at, entry) => {
    const accept = () => (owner.keep(at, entry), owner.render());
    ${answer}
  })`);
  return page;
}

test("every key reaches the owner, until entries are set and after they are unset", async (t) => {
  const page = await open(t);
  assert.deepEqual(await type(page, "1x "), ["1,1=1 1,1=1x 1,1=1x", "1,2"]);
  await page.evaluate((entries) => globalThis.owner.view.configure({ entries }), HEX);
  assert.deepEqual(await type(page, "1x"), ["1,2=1", "1,3"]);
  await page.evaluate("owner.view.configure({ entries: null })");
  assert.deepEqual(await type(page, "1x{Escape}"), ["1,3=1 1,3=1x 1,3=null", "1,3"]);
});

test("no key, paste or composition edits a given, and the field keeps none", async (t) => {
  const page = await open(t, { board: { 0: "7" }, givens: { 0: "7", 1: "8" } });
  for (const given of ["7", "8"]) {
    assert.equal((await type(page, "12{Backspace}{Delete}{Escape}"))[0], "");
    assert.equal((await paste(page, "5"))[0], "");
    await compose(page, "4");
    await page.keyboard.insertText("4");
    assert.deepEqual([(await take(page))[0], await fieldOf(page)], ["", given]);
    await page.keyboard.type(" ");
  }
  assert.deepEqual(await type(page, "3"), ["1,3=3", "1,3"]);
});

test("a changed given can be put right, and is then locked", async (t) => {
  const page = await open(t, { board: { 0: "5" }, givens: { 0: "12" } });
  assert.deepEqual(await type(page, "123"), ["1,1=1 1,1=12", "1,1"]);
  assert.equal(await fieldOf(page), "12");
});

for (const [way, refuse] of Object.entries({
  throws: 'throw new Error("Refused by the owner")',
  "renders the old entry": "owner.render()",
  "renders nothing": "",
})) {
  test(`the next key starts clean if the owner ${way}`, async (t) => {
    const page = await openWithOwner(t, `if (entry.includes("x")) { ${refuse} } else accept()`);
    assert.deepEqual(await type(page, "1x2{Enter}x3"), ["1,1=1 1,1=1x 1,1=2 1,2=x 1,2=3", "1,2"]);
  });
}

test("an owner who has never answered is waited for, but not for ever", async (t) => {
  const page = await openWithOwner(t, "", { board: { 0: "7" } });
  await page.keyboard.type("x");
  await page.clock.runFor(1000);
  assert.equal(await fieldOf(page), "7");
  assert.deepEqual(await type(page, "5"), ["1,1=x 1,1=5", "1,1"]);
});

test("an owner who renders late hears whole entries, however the keys and renders interleave", async (t) => {
  const page = await openWithOwner(t, "setTimeout(accept, 100)");
  for (const [cell, pause] of [0, 60, 150, 2000].entries()) {
    for (const key of "EF29") {
      await page.keyboard.type(key);
      await page.clock.runFor(pause);
    }
    const edits = ["E", "EF", "EF2", "EF29"].map((entry) => `1,${cell + 1}=${entry}`);
    assert.equal((await type(page, "{Enter}"))[0], edits.join(" "), `${pause} ms between keys`);
    await page.clock.runFor(100);
  }
});

test("a late refusal clears the field, and a very late render revives the entry", async (t) => {
  const page = await openWithOwner(t, 'entry === "x" ? setTimeout(owner.render, 100) : setTimeout(accept, 1500)');
  await page.keyboard.type("x");
  await page.clock.runFor(100);
  await page.keyboard.type("1");
  await page.clock.runFor(1500);
  assert.deepEqual(await type(page, "2"), ["1,1=x 1,1=1 1,1=12", "1,1"]);
});

test("an owner need not render an edit that changes nothing", async (t) => {
  const page = await openWithOwner(t, "if (entry !== owner.board[0]) accept()");
  assert.deepEqual(await type(page, "1{ArrowLeft}12"), ["1,1=1 1,1=1 1,1=12", "1,1"]);
});
