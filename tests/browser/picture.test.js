// Pictures in the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { drawGrid, photograph } from "../bench/drawing.js";
import { until } from "../support/engines.js";
import { HEX, TYPO } from "../support/grids.js";
import {
  PHONE,
  advised,
  askForPuzzle,
  cellAt,
  fromMenu,
  isInView,
  leadOf,
  marked,
  messageOf,
  offered,
  press,
  shownEntries,
  textOf,
  usePage,
  verdictOf,
} from "../support/page.js";
import {
  BLOTTED,
  blottedSolution,
  chooseImage,
  confirm,
  correct,
  openPicture,
  png,
  questionsOf,
  wasRead,
} from "../support/pictures.js";
import { OTHER_SOLUTION, PUZZLE, SOLUTION, dotted } from "../support/puzzle.js";
import { fragmentOf, listed, share, showReading } from "../support/saved.js";
import { needsShared, sharedJson, sharedPath } from "../support/shared.js";

const open = usePage();
const summaryOf = (page) => page.textContent("#summary");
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
          new ClipboardItem({
            "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }),
            "text/plain": new Blob(["https://example.org/grid.png"], { type: "text/plain" }),
          }),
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
  async function inkOf() {
    const piece = await loadImage(await page.locator("#piece").screenshot());
    const pen = createCanvas(piece.width, piece.height).getContext("2d");
    pen.drawImage(piece, 0, 0);
    const darkAt = (x, y) => pen.getImageData(x, y, 14, 14).data.filter((value) => value < 90).length;
    return [darkAt(18, 18), darkAt(32, 18), darkAt(18, 32), darkAt(32, 32)];
  }
  await page.$eval("#piece-entry", (entry) => (entry.hidden = true));
  await cellAt(page, 1, 1).click();
  assert.deepEqual([await inkOf(), await page.textContent("#piece-entry")], [[0, 0, 0, 0], "empty"]);
  await cellAt(page, 1, 2).click();
  const ink = await inkOf();
  // An upright F has least ink at its lower right.
  assert.deepEqual([ink.indexOf(Math.min(...ink)), await page.textContent("#piece-entry")], [3, "F"]);
});

test("the doubtful cells are one sheet of questions, and until it is confirmed there is no verdict or fix", async (t) => {
  const page = await open(t);
  await openPicture(page, blottedSolution());
  assert.deepEqual(await questionsOf(page), BLOTTED);
  for (const [index, cell] of BLOTTED.entries()) {
    await correct(page, cell, rightAt(index));
    assert.deepEqual([await verdictOf(page), await offered(page)], ["NOT SURE YET", ["They all match"]]);
  }
  assert.deepEqual([await questionsOf(page), await page.isVisible("#grid")], [BLOTTED, false]);
  await confirm(page);
  assert.deepEqual([await verdictOf(page), await summaryOf(page)], ["VALID", "As read from your picture."]);
  await press(page, "Undo");
  await advised(page);
  assert.deepEqual([await verdictOf(page), await questionsOf(page)], ["NOT SURE YET", BLOTTED]);
});

test("while questions are open, no way out of the page and no edit gives a verdict on the entries", async (t) => {
  const text = dotted(SOLUTION.with(40, SOLUTION[41]));
  const page = await open(t, {
    url: fragmentOf({ version: 3, text, unconfirmed: [{ cell: 40, entry: SOLUTION[41] }] }),
  });
  await page.waitForSelector("#confirm");
  await fromMenu(page, "Copy");
  assert.match(await messageOf(page), /^First check the cells/);
  await page.focus("#text");
  await page.$eval("#text", (box) => box.setSelectionRange(box.value.trimEnd().length - 2, box.value.length));
  await page.keyboard.press("Delete");
  assert.match(await leadOf(page), /16/);
  assert.doesNotMatch(await page.innerText("#card"), /twice|1 of/);
  await page.keyboard.insertText(` ${SOLUTION[255]}\n\n${text}`);
  assert.equal(await verdictOf(page), "NOT SURE YET");
  assert.doesNotMatch(await page.innerText("body"), /INVALID|Looking/);
});

test("a fixed grid is not credited to its picture, and the picture opened again offers a fresh reading", async (t) => {
  const page = await open(t);
  const picture = png(SOLUTION.with(1, SOLUTION[0]));
  await openPicture(page, picture);
  await page.click("#fix");
  await openPicture(page, picture);
  assert.deepEqual(
    [await verdictOf(page), await summaryOf(page)],
    ["VALID", "With the changes made here. Your paper may differ."],
  );
  assert.match(await messageOf(page), /^You opened this picture before/);
});

test("Undo after another alphabet brings back the first reading", async (t) => {
  const page = await open(t);
  await openPicture(page, png(SOLUTION));
  await showReading(page);
  await page.selectOption("#entries", "A–P");
  await page.waitForSelector("#confirm");
  await press(page, "Undo");
  assert.deepEqual([await verdictOf(page), await summaryOf(page)], ["VALID", "As read from your picture."]);
});

test("a question can be corrected and confirmed by keyboard", async (t) => {
  const page = await open(t, { url: doubted() });
  await page.waitForSelector("#confirm");
  await page.focus("#card");
  for (const key of ["Tab", "F", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.waitForSelector("#fix");
  assert.equal(await textOf(page), dotted(SOLUTION.with(1, "F")));
});

const storedPhotos = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    return answer(
      (await answer(indexedDB.open("hexadoku-validator"))).transaction("photos").objectStore("photos").count(),
    );
  });

test("a reload keeps the answers and the picture, which is stored only until the questions are answered", async (t) => {
  const page = await open(t);
  await openPicture(page, blottedSolution());
  await correct(page, BLOTTED[0], "A");
  await until(async () => (await storedPhotos(page)) === 1, "the stored photo");
  await page.reload();
  await page.waitForSelector("#questions .crop");
  assert.deepEqual([await questionsOf(page), await page.inputValue("#questions select")], [BLOTTED, "A"]);
  assert.ok((await share(page)).length < 1000);
  await confirm(page);
  await until(async () => (await storedPhotos(page)) === 0, "the photo to go");

  const text = await textOf(page);
  await page.reload();
  await openPicture(page, blottedSolution());
  assert.deepEqual([await textOf(page), await questionsOf(page), (await listed(page)).length], [text, [], 1]);
  await press(page, "Read it again");
  await page.waitForSelector("#confirm");
  await until(async () => (await storedPhotos(page)) === 1, "the stored photo");
  for (const name of ["Saved", "Delete grid.png"]) await press(page, name);
  await until(async () => (await storedPhotos(page)) === 0, "the deleted grid's photo to go");
});

test("a link carries its open questions, but no picture", async (t) => {
  const page = await open(t, { url: doubted() });
  await page.waitForSelector("#confirm");
  const other = await open(t, { url: await share(page) });
  await other.waitForSelector("#confirm");
  assert.deepEqual([await questionsOf(other), await other.isVisible("#questions .crop >> nth=0")], [[1, 40], false]);
  await correct(other, 1, SOLUTION[0]);
  assert.match((await listed(other)).join(), /NOT SURE YET/);
  await confirm(other);
  assert.equal(await leadOf(other), `Row 1, column 2 is ${SOLUTION[0]}. It should be ${SOLUTION[1]}.`);
});

test("a cell that is changed in the text is confirmed, and a broken text confirms none", async (t) => {
  const page = await open(t, { url: doubted() });
  await page.waitForSelector("#confirm");
  await page.focus("#text");
  await page.$eval("#text", (text) => text.setSelectionRange(2, 3));
  await page.keyboard.press("Delete");
  assert.equal(await verdictOf(page), "INVALID");
  await page.keyboard.type(SOLUTION[0]);
  await advised(page);
  assert.deepEqual([await questionsOf(page), await page.locator("#mirror .problem").count()], [[40], 0]);
});

test("a link whose doubts are out of range is damaged", async (t) => {
  const page = await open(t, { url: fragmentOf({ version: 3, text: TYPO, unconfirmed: [{ cell: 256, entry: "1" }] }) });
  await page.getByText("This link is damaged").first().waitFor();
  assert.equal(await textOf(page), "");
});

async function photographIt(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.tap("#take-photo")]);
  assert.equal(await chooser.element().getAttribute("capture"), "environment");
  if (file) await chooser.setFiles(file);
}

test("a photo from the camera is not named by its number, and a reload under the camera is told", async (t) => {
  const page = await open(t, PHONE);
  await photographIt(page);
  await page.reload();
  assert.match(await messageOf(page), /while the camera was open/);
  await photographIt(page, { name: "17035938274651234567890.jpg", mimeType: "image/png", buffer: png(PUZZLE) });
  await page.waitForSelector("#mark-all");
  await page.reload();
  assert.deepEqual([await page.isVisible("#message"), (await listed(page))[0].slice(0, 12)], [false, "Grid of TIME"]);
});

test("the newspaper leads to its two mistakes, ringed on the photo, in at most ten taps", needsShared, async (t) => {
  const { file, rows } = sharedJson("pictures/expected.json").find(({ file }) => file.includes("newspaper-monster"));
  const paper = rows.join(" ").replaceAll(".", "").split(" ");
  const page = await open(t, { ...PHONE, viewport: { width: 390, height: 664 } });
  await photographIt(page, sharedPath(`pictures/files/${file}`));
  await page.waitForSelector("#confirm");
  const steps = ["Photograph it"];
  for (let questions; (questions = await questionsOf(page)).length > 0; steps.push("They all match")) {
    const read = (await textOf(page)).replaceAll(".", "").split(/\s/);
    for (const cell of questions.filter((cell) => read[cell] !== paper[cell])) {
      await correct(page, cell, paper[cell]);
      steps.push("a crop", "its entry");
    }
    await confirm(page);
  }
  for (const name of ["How many are wrong?", "Which ones?"]) steps.push(await press(page, name).then(() => name));
  t.diagnostic(`${steps.length} taps: ${steps.join(", ")}`);
  assert.deepEqual([await shownEntries(page), await marked(page, "mistake")], [paper, ["11,1", "12,14"]]);
  assert.ok(steps.length <= 10 && (await page.isVisible("#grid.is-photo")) && (await isInView(page, "#lead")));
  assert.equal((await marked(page, "given")).length, paper.filter(Boolean).length - 23);
});

test("of two grids in a picture, it says so, and shows which was read", async (t) => {
  const page = await open(t);
  const grids = [SOLUTION, OTHER_SOLUTION.with(0, "2")].map((cells) => drawGrid(cells));
  const both = createCanvas(2 * grids[0].width, grids[0].height);
  grids.forEach((grid, index) => both.getContext("2d").drawImage(grid, index * grid.width, 0));
  await openPicture(page, both.toBuffer("image/png"));
  assert.deepEqual(
    [await summaryOf(page), await page.isVisible("#overview")],
    ["Only one of the 2 grids was read.", true],
  );
});

test("another alphabet reads the picture again, as one step", async (t) => {
  const page = await open(t);
  await openPicture(page, png(PUZZLE));
  await showReading(page);
  await page.selectOption("#entries", "1–G");
  await wasRead(page);
  const asked = await questionsOf(page);
  assert.ok(PUZZLE.every((entry, cell) => entry !== "0" || asked.includes(cell)));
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
  await correct(page, given, PUZZLE[given]);
  await confirm(page);
  await press(page, "Use it as the puzzle");
  assert.deepEqual([await verdictOf(page), await textOf(page)], ["INVALID", dotted(OTHER_SOLUTION)]);
});

test("beside a second grid, even a copy, no cell can be confirmed, and there is no verdict", async (t) => {
  const page = await open(t, { url: doubted() });
  await page.waitForSelector("#confirm");
  await page.press("#text", "ControlOrMeta+Home");
  await page.keyboard.insertText(`${dotted(SOLUTION)}\n`);
  assert.deepEqual([await verdictOf(page), await questionsOf(page)], ["NOT SURE YET", []]);
  await page.keyboard.press("ControlOrMeta+Z");
  await advised(page);
  assert.deepEqual(await questionsOf(page), [1, 40]);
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
    [huge, "huge.png", /^huge\.png is too large\. A picture may have 70 megapixels and 32 MB\.$/],
    [png([""]), "blank.png", /^No grid was found/],
    [png(PUZZLE, { thinInk: "#fff" }), "console.png", /^This grid has lines around its boxes only.*paste/],
  ]) {
    await openPicture(page, buffer, { name, mimeType: `image/${name.split(".")[1]}` });
    assert.match(await messageOf(page), cause);
    assert.equal(await textOf(page), TYPO);
  }
});

test("an iPhone's picture with no type is not taken for a text file", async (t) => {
  const page = await open(t);
  for (const name of ["IMG_0001.HEIC", "IMG_0001"]) {
    await chooseImage(page, Buffer.from("\0\0\0\x18ftypheic\0\0\0\0"), { name, mimeType: "application/octet-stream" });
    await page.locator("#message", { hasText: `${name} cannot be opened by this browser` }).waitFor();
  }
});

test("a 64-megapixel photo is read, and no canvas is kept", async (t) => {
  const noteCanvases = `window.canvases = []; const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...all) { canvases.push(this); return getContext.apply(this, all); }`;
  const page = await open(t, { prepare: (page) => page.addInitScript(noteCanvases) });
  const photo = createCanvas(9248, 6936);
  photo.getContext("2d").drawImage(drawGrid(PUZZLE, { side: 80 }), 1000, 0, 6936, 6936);
  await openPicture(page, photo.toBuffer("image/jpeg", 30), { name: "large.jpg", mimeType: "image/jpeg" });
  const pixels = await page.evaluate("canvases.reduce((sum, { width, height }) => sum + width * height, 0)");
  assert.deepEqual([await shownEntries(page), pixels < 100], [PUZZLE, true]);
});

test("a browser that does not let a canvas be read is named, and not the photo", async (t) => {
  for (const body of ["throw new DOMException('', 'SecurityError')", "return { data: new Uint8Array(16).fill(255) }"]) {
    const script = `CanvasRenderingContext2D.prototype.getImageData = () => { ${body}; }`;
    const page = await open(t, { prepare: (page) => page.addInitScript(script) });
    await chooseImage(page, png(PUZZLE));
    await page.locator("#message", { hasText: "This browser does not let the page read pictures" }).waitFor();
  }
});

test("a 9x9 is named as one", async (t) => {
  const page = await open(t);
  await openPicture(page, png(Array.from({ length: 81 }, (_, cell) => (cell % 2 ? "" : String((cell % 9) + 1)))));
  assert.match(await leadOf(page), /9[x×]9/);
});
