// In and out: files, the clipboard and paper.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check } from "../../dist/package/esm/index.js";
import { EXAMPLE, HEX_CELLS, TYPO, rowsText, seeded, spoilt, taskText } from "../support/grids.js";
import {
  advised,
  cellAt,
  fromMenu,
  marked,
  messageOf,
  press,
  selectionOf,
  showRules,
  textOf,
  usePage,
} from "../support/page.js";
import { openPicture } from "../support/pictures.js";
import { share } from "../support/saved.js";
import { NOT_TEXT, NOT_TEXT_MESSAGE } from "../support/not-text.js";

const open = usePage();
const choose = (page, buffer) => page.setInputFiles("#file", { name: "grid.txt", mimeType: "text/plain", buffer });

const linkTo = async (t, text) => share(await open(t, { text }));

test("in a UTF-16 file with CRLF, a problem in row 16 selects exactly its entry", async (t) => {
  const page = await open(t);
  await choose(
    page,
    Buffer.from(`\ufeff${EXAMPLE.replace("9 D 6\n", "9 D 66\n").replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await page.waitForSelector("#fix");
  await showRules(page);
  await page.click("#problems button");
  assert.deepEqual(await selectionOf(page), [17, "66"]);
});

test("a dropped file opens, and a picture with no grid costs no text", async (t) => {
  const page = await open(t);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "grid.txt"));
    return transfer;
  }, EXAMPLE);
  await page.dispatchEvent("#grid", "drop", { dataTransfer });
  await page.waitForSelector("[data-status=valid]");
  await choose(page, readFileSync("www/public/icon-192.png"));
  await page.locator("#message", { hasText: "No grid was found in the picture" }).waitFor();
  assert.equal(await textOf(page), EXAMPLE);
});

test("a PDF is refused with advice, and costs no text", async (t) => {
  const page = await open(t, { text: EXAMPLE });
  await page.setInputFiles("#file", { name: "grid.pdf", mimeType: "application/pdf", buffer: NOT_TEXT.PDF });
  await page.locator("#message", { hasText: `grid.pdf: ${NOT_TEXT_MESSAGE}` }).waitFor();
  assert.equal(await textOf(page), EXAMPLE);
});

test("the text can be copied, pasted and downloaded", async (t) => {
  const page = await open(t, { text: TYPO });
  await fromMenu(page, "Copy");
  await page.waitForSelector("#message");
  await press(page, "New");
  await press(page, "Paste it");
  await advised(page);
  const [download] = await Promise.all([page.waitForEvent("download"), fromMenu(page, "Download")]);
  assert.equal(readFileSync(await download.path(), "utf8"), TYPO);
});

test("any grid prints on one sheet", async (t) => {
  for (const count of [2, 4, 8, 20, 256]) {
    const page = await open(t, { text: taskText(spoilt(seeded(4), HEX_CELLS, count)) });
    await advised(page);
    for (const format of ["A4", "Letter"]) {
      for (const landscape of [false, true]) {
        const pages = (await page.pdf({ format, landscape })).toString("latin1").match(/\/Type \/Page\b/g);
        assert.equal(pages.length, 1, `${count} wrong cells, ${format}, landscape ${landscape}`);
      }
    }
  }
});

test("an empty file or an empty clipboard costs a message and no text", async (t) => {
  const page = await open(t, { text: TYPO });
  await choose(page, Buffer.alloc(0));
  assert.equal(await messageOf(page), "grid.txt is empty.");
  await press(page, "Dismiss");
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await fromMenu(page, "Paste");
  assert.deepEqual([await messageOf(page), await textOf(page)], ["The clipboard holds no text or picture.", TYPO]);
});

test("a print lists every problem or counts the rest, and shows no selection", async (t) => {
  for (const wrongCells of [3, 20]) {
    const text = taskText(spoilt(seeded(4), HEX_CELLS, wrongCells));
    const page = await open(t, { text });
    await advised(page);
    const count = check(text).problems.length;
    const clashes = await marked(page, "clash");
    await press(page, "Next");
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    const lines = await page.locator("#printed-problems li:visible").allTextContents();
    const countOf = (pattern) => lines.filter((line) => pattern.test(line)).length;
    if (wrongCells === 3) assert.deepEqual([countOf(/twice/), countOf(/It should be/)], [count, 3]);
    else assert.equal(lines.at(-1), `${count - lines.length + 1} more left out.`);
    assert.deepEqual([await marked(page, "clash"), await marked(page, "same")], [clashes, []]);
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    assert.equal((await marked(page, "selected")).length, 1);
  }
});

test("markup in entries, in a title or in a link shows as text", async (t) => {
  const text = `Mine <img src=x>\n${rowsText(HEX_CELLS.with(0, '"<i>x"'), ",")}`;
  for (const page of [await open(t, { text }), await open(t, { url: await linkTo(t, text) })]) {
    await advised(page);
    assert.equal(await cellAt(page, 1, 1).textContent(), "<i>x");
    assert.match(await page.textContent("main"), /<img src=x>.*is "<i>x"\..*"<i>x"/s);
    assert.equal(await page.locator("img:not(#overview), i").count(), 0);
  }
});

test("a control that would turn the words around is spelled out, in an entry and in a file's name", async (t) => {
  const page = await open(t, { text: rowsText(HEX_CELLS.with(0, "a\u202eb")) });
  await advised(page);
  await openPicture(page, Buffer.from("damaged"), { name: "\u202etxt.png" });
  assert.match(await messageOf(page), /^<U\+202E>txt.png/);
  assert.match(await page.textContent("#lead"), /is "a<U\+202E>b"/);
  assert.doesNotMatch(await page.textContent("#problems"), /\u202e/);
});
