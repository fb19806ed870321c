// In and out: files, storage and links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { EXAMPLE, HEX_CELLS, TYPO, rowsText, seeded, spoilt, taskText } from "../support/grids.js";
import { advised, cellAt, press, selectionOf, textOf, usePage, verdictOf } from "../support/page.js";

const open = usePage();
const messageOf = (page) => page.locator("#message:visible p").textContent();
const choose = (page, buffer) => page.setInputFiles("#file", { name: "grid.txt", mimeType: "text/plain", buffer });

async function linkTo(t, text) {
  const page = await open(t, { text });
  await press(page, "Share");
  return page.evaluate(() => location.href);
}

test("in a UTF-16 file with CRLF, a problem in row 16 selects exactly its entry", async (t) => {
  const page = await open(t);
  await choose(
    page,
    Buffer.from(`\ufeff${EXAMPLE.replace("9 D 6\n", "9 D 66\n").replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await page.locator("#problems button").click();
  assert.deepEqual(await selectionOf(page), [17, "66"]);
});

test("a dropped file opens, and a picture is named and costs no text", async (t) => {
  const page = await open(t);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "grid.txt"));
    return transfer;
  }, EXAMPLE);
  await page.dispatchEvent("#grid", "drop", { dataTransfer });
  await page.waitForSelector("[data-status=valid]");
  await choose(page, readFileSync("www/icons/icon-192.png"));
  assert.match(await messageOf(page), /not text but a picture/);
  assert.equal(await textOf(page), EXAMPLE);
});

test("the text can be copied, pasted and downloaded", async (t) => {
  const page = await open(t, { text: TYPO });
  await press(page, "Copy");
  await page.waitForSelector("#message");
  await press(page, "Clear");
  await press(page, "Paste");
  await advised(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.equal(readFileSync(await download.path(), "utf8"), TYPO);
});

test("any grid prints on one sheet", async (t) => {
  for (const count of [2, 20, 256]) {
    const page = await open(t, { text: taskText(spoilt(seeded(4), HEX_CELLS, count)) });
    await advised(page);
    for (const format of ["A4", "Letter"])
      assert.equal((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  }
});

test("version 1 of the saved text and of the link opens", async (t) => {
  const saved = '{"version":1,"text":"é 1\\n2","format":"task","blank":"0"}';
  const link = "#v1.3tcw2m.eyJ2ZXJzaW9uIjoxLCJ0ZXh0Ijoiw6kgMVxuMiIsImZvcm1hdCI6InRhc2siLCJibGFuayI6IjAifQ";
  const pages = [
    await open(t, {
      prepare: (page) => page.addInitScript((saved) => localStorage.setItem("hexadoku-validator:draft", saved), saved),
    }),
    await open(t, { url: link }),
  ];
  for (const page of pages)
    assert.deepEqual(
      [await textOf(page), await page.isChecked("#task-only"), await page.inputValue("#blank")],
      ["é 1\n2", true, "0"],
    );
});

test("opening a link, and editing its text, does not destroy the saved text", async (t) => {
  const link = await linkTo(t, TYPO);
  for (const isSameDocument of [true, false]) {
    const page = await open(t, { text: "my own text" });
    if (!isSameDocument) await page.goto("about:blank");
    await page.goto(link);
    await advised(page);
    await page.goto(link.split("#")[0]);
    assert.equal(await textOf(page), "my own text");
    await page.goto(link);
    await press(page, "Apply the fix");
    await page.reload();
    assert.equal(await textOf(page), EXAMPLE);
    await press(page, "Back to your earlier text");
    assert.equal(await textOf(page), "my own text");
    await press(page, "Back to your earlier text");
    assert.equal(await textOf(page), EXAMPLE);
  }
});

test("a damaged link costs a message", async (t) => {
  const link = await linkTo(t, EXAMPLE);
  const altered = link.slice(0, -300) + (link.at(-300) === "A" ? "B" : "A") + link.slice(-299);
  for (const [url, message] of [
    [link.slice(0, -9), /damaged/],
    [altered, /damaged/],
    ["#%", /damaged/],
    [link.replace("#v1", "#v2"), /later version/],
  ]) {
    const page = await open(t, { text: "my own text" });
    await page.goto(new URL(url, link).href);
    assert.match(await messageOf(page), message);
    assert.equal(await textOf(page), "my own text");
  }
});

test("blocked, full or damaged storage costs a message, and no false promise", async (t) => {
  const blocked =
    'for (const name of ["localStorage", "caches"]) Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })';
  const full = 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }';
  for (const script of [blocked, full]) {
    const page = await open(t, {
      text: EXAMPLE,
      serviceWorkers: "block",
      prepare: (page) => page.addInitScript(script),
    });
    assert.match(await messageOf(page), /cannot be saved/);
    assert.deepEqual(
      [await verdictOf(page), await page.textContent("#saved"), await page.textContent("#offline")],
      ["VALID", "Not saved.", ""],
    );
  }
  const page = await open(t, {
    prepare: (page) => page.addInitScript('localStorage.setItem("hexadoku-validator:draft", "{")'),
  });
  assert.match(await messageOf(page), /cannot be read/);
});

test("markup in entries, in a title or in a link shows as text", async (t) => {
  const text = `Mine <img src=x>\n${rowsText(HEX_CELLS.with(0, '"<i>x"'), ",")}`;
  for (const page of [await open(t, { text }), await open(t, { url: await linkTo(t, text) })]) {
    await advised(page);
    assert.equal(await cellAt(page, 1, 1).textContent(), "<i>x");
    assert.match(await page.textContent("#side"), /is <i>x\..*"<i>x".*<img src=x>/s);
    assert.equal(await page.locator("img, i, :not(#help p) > b").count(), 0);
  }
});

test("a control that would turn the words around is spelled out, in an entry and in a file's name", async (t) => {
  const page = await open(t, { text: rowsText(HEX_CELLS.with(0, "a\u202eb")) });
  await advised(page);
  await page.setInputFiles("#file", {
    name: "\u202etxt.pdf",
    mimeType: "application/pdf",
    buffer: Buffer.from("%PDF-1.7\n"),
  });
  assert.match(await messageOf(page), /^<U\+202E>txt.pdf/);
  assert.match(await page.textContent("#advice"), /is a<U\+202E>b/);
  assert.doesNotMatch(await page.textContent("#problems"), /\u202e/);
});
