// Pictures in the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { drawGrid, photograph } from "../bench/drawing.js";
import { HEX, TYPO } from "../support/grids.js";
import {
  PHONE,
  askForPuzzle,
  cellAt,
  fromMenu,
  isInView,
  leadOf,
  marked,
  messageOf,
  press,
  shownEntries,
  textOf,
  usePage,
  verdictOf,
} from "../support/page.js";
import { BLOTTED, blottedSolution, chooseImage, openPicture, png, wasRead } from "../support/pictures.js";
import { OTHER_SOLUTION, PUZZLE, SOLUTION, dotted } from "../support/puzzle.js";
import { fragmentOf, listed, share, showReading } from "../support/saved.js";

const open = usePage();
const summaryOf = (page) => page.textContent("#summary");
const selectedOf = async (page) => String(await marked(page, "selected"));
const rightAt = (index) => SOLUTION[BLOTTED[index]];
/** A full, valid grid as a picture would have left it, with two cells in doubt. */
const doubted = () =>
  fragmentOf({
    version: 3,
    text: dotted(SOLUTION),
    entries: HEX,
    unconfirmed: [1, 40].map((cell) => ({ cell, entry: SOLUTION[cell] })),
  });

/** With no type, as a file whose name has no ending. */
const drop = (page, buffer) =>
  page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "scan"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...buffer],
  );

test("a picture becomes a saved grid, one action makes it the puzzle, and only then is its reader fetched", async (t) => {
  const asked = [];
  const page = await open(t, {
    serviceWorkers: "block",
    prepare: (page) => page.on("request", (request) => asked.push(request.url())),
  });
  await page.fill("#text", TYPO);
  const hasReader = () => asked.some((url) => url.includes("/picture-"));
  assert.equal(hasReader(), false);
  await openPicture(page, png(PUZZLE));
  assert.deepEqual([hasReader(), await shownEntries(page)], [true, PUZZLE]);
  await press(page, "Yes, mark it as printed");
  assert.equal((await marked(page, "given")).length, PUZZLE.filter(Boolean).length);
  const rows = await listed(page);
  assert.deepEqual([rows.length, rows[0].split(" ", 2).join(" ")], [2, "grid.png INCOMPLETE"]);
});

test("a picture is taken from a paste in the textarea, from the Paste button and from a drop", async (t) => {
  const page = await open(t);
  const bytes = (cells) => [...png(cells)];
  const copy = (cells) =>
    page.evaluate(
      (bytes) =>
        navigator.clipboard.write([
          new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) }),
        ]),
      bytes(cells),
    );
  const comes = (cells) =>
    page.waitForFunction((text) => document.getElementById("text").value === text, dotted(cells));
  await copy(PUZZLE);
  await page.press("#text", "ControlOrMeta+V");
  await comes(PUZZLE);
  await copy(SOLUTION);
  await fromMenu(page, "Paste");
  await comes(SOLUTION);
  assert.equal(await messageOf(page), "Is this your answer to the last puzzle?");
  await drop(page, png(OTHER_SOLUTION));
  await comes(OTHER_SOLUTION);
});

test("the selected cell stands beside its own piece of the picture, upright", async (t) => {
  const page = await open(t);
  const cells = PUZZLE.with(0, "").with(1, "F");
  await openPicture(page, photograph(drawGrid(cells), { degrees: 90 }).toBuffer("image/png"));
  /** The dark pixels in each quarter of the piece's middle, in reading order. */
  const inkOf = () =>
    page.$eval("#piece", (piece) =>
      [
        [56, 56],
        [96, 56],
        [56, 96],
        [96, 96],
      ].map(
        ([x, y]) =>
          piece
            .getContext("2d")
            .getImageData(x, y, 40, 40)
            .data.filter((value) => value < 90).length,
      ),
    );
  await cellAt(page, 1, 1).click();
  assert.deepEqual(
    [await inkOf(), await page.getAttribute("#piece", "aria-label")],
    [[0, 0, 0, 0], "Row 1, column 1 in the picture"],
  );
  await cellAt(page, 1, 2).click();
  const ink = await inkOf();
  // An upright F has least ink at its lower right.
  assert.equal(ink.indexOf(Math.min(...ink)), 3);
});

test("each doubtful cell takes one key, and the verdict counts those that are left", async (t) => {
  const page = await open(t);
  await openPicture(page, blottedSolution());
  assert.deepEqual([await marked(page, "doubtful"), await selectedOf(page)], [["2,3", "5,9", "16,16"], "2,3"]);
  assert.match(await summaryOf(page), /^Please check 3 cells\./);
  await page.keyboard.type(rightAt(0));
  assert.equal(await selectedOf(page), "5,9");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(rightAt(1));
  assert.equal(await selectedOf(page), "16,16");
  assert.match(await summaryOf(page), /^Please check 1 cell\./);
  await page.keyboard.type(rightAt(2));
  assert.deepEqual([await page.getAttribute("#verdict", "data-status"), await marked(page, "doubtful")], ["valid", []]);
  await page.keyboard.press("ControlOrMeta+Z");
  assert.deepEqual(await marked(page, "doubtful"), ["16,16"]);
});

test("unconfirmed cells outlast a reload and a link, and keep the verdict from being green", async (t) => {
  const page = await open(t, { url: doubted() });
  const banner = async (page) => [
    await page.getAttribute("#verdict", "data-status"),
    (await summaryOf(page)).split(".")[0],
  ];
  await page.waitForSelector(".hexadoku-doubtful");
  assert.deepEqual(await banner(page), ["unconfirmed", "Please check 2 cells"]);
  await cellAt(page, 1, 2).click();
  await page.keyboard.press("Enter");
  assert.equal(await selectedOf(page), "3,9");
  await page.reload();
  assert.deepEqual(await banner(page), ["unconfirmed", "Please check 1 cell"]);
  assert.match((await listed(page)).join(), /NOT SURE YET/);

  const link = await share(page);
  assert.match(link, /#v3\./);
  const other = await open(t, { url: link });
  await press(other, "Yes");
  assert.deepEqual([(await banner(other))[0], await other.isVisible("#confirm")], ["valid", false]);
  assert.notEqual(await share(other), link);
});

test("a cell that is changed in the text is confirmed, and a broken text confirms none", async (t) => {
  const page = await open(t, { url: doubted() });
  await page.waitForSelector(".hexadoku-doubtful");
  await page.focus("#text");
  await page.$eval("#text", (text) => text.setSelectionRange(2, 3));
  await page.keyboard.press("Delete");
  assert.equal(await verdictOf(page), "INVALID");
  await page.keyboard.type(SOLUTION[0]);
  assert.deepEqual(await marked(page, "doubtful"), ["3,9"]);
});

test("a link whose doubts are out of range is damaged", async (t) => {
  const page = await open(t, { url: fragmentOf({ version: 3, text: TYPO, unconfirmed: [{ cell: 256, entry: "1" }] }) });
  await page.getByText("This link is damaged").first().waitFor();
  assert.equal(await textOf(page), "");
});

test("on a phone, the camera gives a picture, and its cell, its piece and the pad are in view together", async (t) => {
  const page = await open(t, PHONE);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.tap("#take-photo")]);
  assert.equal(await chooser.element().getAttribute("capture"), "environment");
  await chooser.setFiles({ name: "image.png", mimeType: "image/png", buffer: blottedSolution() });
  await page.waitForSelector(".hexadoku-doubtful");
  for (const part of ["#verdict", ".hexadoku-selected", ".hexadoku-pad", "#piece", "#confirm"])
    assert.ok(await isInView(page, part), part);
  await page
    .locator(".hexadoku-pad")
    .getByRole("button", { name: rightAt(0), exact: true })
    .tap();
  await page.tap("#confirm");
  assert.deepEqual([await marked(page, "doubtful"), await selectedOf(page)], [["16,16"], "16,16"]);
});

test("another alphabet reads the picture again, as one step", async (t) => {
  const page = await open(t);
  await openPicture(page, png(PUZZLE));
  await showReading(page);
  await page.selectOption("#entries", "1–G");
  await wasRead(page);
  const zeros = PUZZLE.flatMap((entry, cell) => (entry === "0" ? `${(cell >> 4) + 1},${(cell & 15) + 1}` : []));
  const doubtful = await marked(page, "doubtful");
  assert.deepEqual(
    [zeros.filter((at) => !doubtful.includes(at)), (await shownEntries(page)).includes("0")],
    [[], false],
  );
  await press(page, "Undo");
  assert.deepEqual([await shownEntries(page), await page.inputValue("#entries")], [PUZZLE, "0–F"]);
});

test("a picture of the puzzle can be dropped on its dialog, and is added to the answer", async (t) => {
  const page = await open(t, { text: dotted(OTHER_SOLUTION) });
  await askForPuzzle(page);
  await drop(page, png(PUZZLE));
  await page.waitForSelector(".hexadoku-given");
  assert.deepEqual([await verdictOf(page), await textOf(page)], ["INVALID", dotted(OTHER_SOLUTION)]);
});

test("a doubtful picture becomes the puzzle only once it is confirmed", async (t) => {
  const page = await open(t, { text: dotted(OTHER_SOLUTION) });
  await askForPuzzle(page);
  const given = PUZZLE.findIndex(Boolean);
  await chooseImage(page, png(PUZZLE, { blotted: [given] }), { picker: "#puzzle-file" });
  await page.waitForSelector(".hexadoku-doubtful");
  await page.keyboard.type(PUZZLE[given]);
  await press(page, "Use it as the puzzle");
  assert.deepEqual([await verdictOf(page), await textOf(page)], ["INVALID", dotted(OTHER_SOLUTION)]);
});

test("a second grid in the text does not hide the unconfirmed cells of the first", async (t) => {
  const page = await open(t, { url: doubted() });
  await page.waitForSelector(".hexadoku-doubtful");
  await page.press("#text", "ControlOrMeta+Home");
  await page.keyboard.insertText(`${dotted(OTHER_SOLUTION)}\n`);
  assert.equal(await page.getAttribute("#verdict", "data-status"), "unconfirmed");
  assert.match(await summaryOf(page), /^Please check 2 cells\. First leave only/);
});

test("beside a second grid, even a copy, no cell can be confirmed", async (t) => {
  const page = await open(t, { url: doubted() });
  await page.waitForSelector(".hexadoku-doubtful");
  await page.press("#text", "ControlOrMeta+Home");
  await page.keyboard.insertText(`${dotted(SOLUTION)}\n`);
  assert.deepEqual([await marked(page, "doubtful"), await page.isVisible("#confirm")], [[], false]);
  await page.keyboard.press("ControlOrMeta+Z");
  assert.deepEqual(await marked(page, "doubtful"), ["1,2", "3,9"]);
});

test("after a doubtful cell is emptied, an arrow or a click goes where it is aimed", async (t) => {
  for (const move of [(page) => page.keyboard.press("ArrowRight"), (page) => cellAt(page, 1, 3).click()]) {
    const page = await open(t, { url: doubted() });
    await page.waitForSelector(".hexadoku-doubtful");
    await cellAt(page, 1, 2).click();
    await page.keyboard.press("Delete");
    await move(page);
    assert.equal(await selectedOf(page), "1,3");
  }
});

test("a grid that is brought while a picture is read stays on the page", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const prepare = (page) => page.context().route("**/picture-*", (route) => held.then(() => route.continue()));
  const page = await open(t, { serviceWorkers: "block", prepare });
  await chooseImage(page, png(PUZZLE));
  await page.fill("#text", TYPO);
  release();
  await page.waitForFunction(() => document.getElementById("file").value === "");
  assert.equal(await textOf(page), TYPO);
});

test("a photo is turned as its EXIF data says", async (t) => {
  const page = await open(t);
  // A mirror image, which no quarter turn of the reader's own would put right.
  const mirrored = drawGrid(PUZZLE);
  const pen = mirrored.getContext("2d");
  pen.setTransform(-1, 0, 0, 1, mirrored.width, 0);
  pen.drawImage(drawGrid(PUZZLE), 0, 0);
  const jpeg = mirrored.toBuffer("image/jpeg", 90);
  const orientation2 = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010002000000000000", "hex");
  await openPicture(page, Buffer.concat([jpeg.subarray(0, 2), orientation2, jpeg.subarray(2)]), {
    name: "a.jpg",
    mimeType: "image/jpeg",
  });
  assert.deepEqual(await shownEntries(page), PUZZLE);
});

test("a picture that cannot be used is named with its cause, and the grid on the page stays", async (t) => {
  const page = await open(t, { text: TYPO });
  const huge = png([""]);
  for (const at of [16, 20]) huge.writeUInt32BE(9000, at);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  for (const [buffer, name, cause] of [
    [Buffer.from("\0\0\0\x18ftypheic"), "a.heic", /^a\.heic cannot be opened by this browser/],
    [huge, "huge.png", /^huge\.png is too large\. A picture may have 64 megapixels and 32 MB\.$/],
    [png([""]), "blank.png", /^No whole grid was found/],
  ]) {
    await openPicture(page, buffer, { name, mimeType: `image/${name.split(".")[1]}` });
    assert.match(await messageOf(page), cause);
    assert.equal(await textOf(page), TYPO);
  }
});

test("a 9x9 is named as one", async (t) => {
  const page = await open(t);
  await openPicture(page, png(Array.from({ length: 81 }, (_, cell) => (cell % 2 ? "" : String((cell % 9) + 1)))));
  assert.match(await leadOf(page), /9[x×]9/);
});
