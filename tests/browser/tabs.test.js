import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLE, TYPO, seeded } from "../support/grids.js";
import { messageOf, openRow, press, textOf, usePage } from "../support/page.js";
import { PREFIX, anotherTab, append, chooseFile, fragmentOf, savedTexts, shows } from "../support/saved.js";

const open = usePage();
const STEPS = 200;

test("each tab stays on its own grid across a reload", async (t) => {
  const first = await open(t, { text: TYPO });
  const second = await anotherTab(first);
  await second.fill("#text", EXAMPLE);
  for (const tab of [first, second]) await tab.reload();
  assert.deepEqual([await textOf(first), await textOf(second)], [TYPO, EXAMPLE]);
});

test("two tabs on one grid show each other's edits, and a deletion leaves the other its text", async (t) => {
  const first = await open(t, { text: "one" });
  const second = await anotherTab(first);
  await append(second, " two");
  await shows(first, "one two");
  assert.equal(await messageOf(first), "This grid was changed in another tab.");
  await append(first, " three");
  await shows(second, "one two three");
  await press(first, "Saved");
  await press(first, "Delete one two three");
  await second.getByText("It is saved once you change it.").waitFor();
  await append(second, "!");
  assert.deepEqual(await savedTexts(second), ["one two three!"]);
});

test("a tab that missed an edit keeps both versions", async (t) => {
  const deafen = 'addEventListener("storage", (event) => { event.stopImmediatePropagation(); window.missed = true; })';
  const first = await open(t, { text: "one", prepare: (page) => page.addInitScript(deafen) });
  await append(await anotherTab(first), "2");
  await first.waitForFunction("window.missed");
  await append(first, "1");
  assert.match(await messageOf(first), /Both versions/);
  assert.deepEqual(await savedTexts(first), ["one1", "one2"]);
});

test("of two writes at the same moment, both are kept", async (t) => {
  const first = await open(t, { text: "mine" });
  const key = PREFIX + (await first.evaluate(() => history.state.id));
  const second = await first.context().newPage();
  await second.goto(`${first.url()}manifest.webmanifest`);
  // Another text with the same revision is what such a race leaves.
  await second.evaluate((key) => localStorage.setItem(key, localStorage.getItem(key).replace("mine", "theirs")), key);
  assert.match(await messageOf(first), /Both versions/);
  assert.deepEqual((await savedTexts(first)).sort(), ["mine", "theirs"]);
});

test(`after ${STEPS} random steps in two tabs, every edited grid opens with its last text`, async (t) => {
  const random = seeded(13);
  const pick = (items) => items[random(items.length)];
  const first = await open(t);
  const home = first.url();
  const tabs = [first, await anotherTab(first)];
  // The model knows a grid by the first line of its text, and nothing of the page's ids.
  const tagOf = (text) => text.split("\n")[0];
  const isTagged = (text) => text.startsWith("Tag");
  const lastTexts = new Map();
  const keep = (text) => lastTexts.set(tagOf(text), text);
  const click = (tab, id) => tab.$eval(id, (button) => button.click());
  /** Its tag tells a new grid apart. An example or an empty page gets one with its first edit. */
  let count = 0;
  const fresh = () => `Tag ${++count}\n${TYPO}`;

  const steps = {
    async type(tab) {
      const isNew = !isTagged(await textOf(tab));
      await tab.press("#text", isNew ? "ControlOrMeta+Home" : "ControlOrMeta+End");
      await tab.keyboard.insertText(isNew ? `Tag ${++count}\n` : pick([..."xyz"]));
      keep(await textOf(tab));
    },
    async paste(tab, text = fresh()) {
      await tab.fill("#text", text);
      keep(text);
    },
    async file(tab, text = fresh()) {
      await chooseFile(tab, "grid.txt", text);
      await shows(tab, text);
      keep(text);
    },
    async link(tab, text = fresh()) {
      await tab.goto(home + fragmentOf({ text }));
      await shows(tab, text);
    },
    example: (tab) => click(tab, "#examples button"),
    /** Mostly a recent grid, so that the tabs often meet on one. */
    async list(tab) {
      await click(tab, "#show-list");
      await tab.evaluate(
        (row) =>
          (document.querySelectorAll("#list button.about")[row] ?? document.getElementById("close-list")).click(),
        random(2),
      );
    },
    async undo(tab) {
      const before = await textOf(tab);
      const idOf = () => tab.evaluate(() => history.state.id);
      const id = await idOf();
      await click(tab, "#undo");
      const after = await textOf(tab);
      if (after === before) return;
      if (isTagged(after) && tagOf(after) === tagOf(before)) keep(after);
      // The edit that gave it its tag is taken back.
      else if (id === (await idOf())) lastTexts.delete(tagOf(before));
    },
    async reload(tab) {
      const text = await textOf(tab);
      await tab.reload();
      assert.equal(await textOf(tab), text);
    },
    async close(tab) {
      tabs[tabs.indexOf(tab)] = await anotherTab(tab);
      await tab.close();
    },
  };

  const names = [...Object.keys(steps), "type", "type", "type", "type", "undo", "undo", "list"];
  for (let step = 0; step < STEPS; step++) {
    await steps[pick(names)](pick(tabs));
    for (const tab of tabs) {
      // A person takes longer to change tabs than an edit takes to reach the other.
      await tab.waitForFunction(
        ([texts, prefix]) => {
          const { value } = document.getElementById("text");
          const record = JSON.parse(localStorage.getItem(prefix + history.state.id));
          return (texts[value.split("\n")[0]] ?? value) === value && (record?.text ?? value) === value;
        },
        [Object.fromEntries(lastTexts), PREFIX],
      );
    }
  }
  const texts = await savedTexts(await anotherTab(tabs[0]));
  assert.ok(lastTexts.size > 20);
  assert.deepEqual(texts.filter(isTagged).sort(), [...lastTexts.values()].sort());
});

test("undo never writes over what another tab has typed", async (t) => {
  const first = await open(t, { text: "one" });
  await append(first, "1");
  await press(first, "New");
  const second = await anotherTab(first);
  await append(second, " and more");
  await first.waitForFunction(() => Object.values(localStorage).join().includes("more"));
  await press(first, "Undo");
  assert.equal(await messageOf(first), "This grid was changed in another tab.");
  await first.keyboard.press("ControlOrMeta+Z");
  assert.deepEqual(await savedTexts(first), ["one1 and more"]);
});

test("each tab keeps its own grid of one text across a reload", async (t) => {
  const first = await open(t, { text: `${EXAMPLE}\n${TYPO}` });
  await openRow(await anotherTab(first), 2);
  await first.waitForFunction(() => Object.values(localStorage).join().includes('"gridIndex":1'));
  await first.reload();
  assert.equal(await first.textContent("#word"), "1 of 2 is wrong");
});
