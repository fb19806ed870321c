// A page that holds one GridView, with an owner that keeps a board and records what it is told.
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { serve } from "./serve.js";
import { usePage } from "./page.js";
import { scratch } from "./scratch.js";

export const NUMBERS = Array.from({ length: 16 }, (_, index) => String(index + 1));
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/**
 * Runs in the page. `board` and `givens` go from a cell's index to its entry. A test may replace `owner.answer`, which
 * is the owner's response to an edit. Edits are recorded as "row,column=entry".
 */
function mount({ board = {}, givens, settings, highlight, canUndo = false, isReadOnly = false } = {}) {
  const { GridView, check } = globalThis.Hexadoku;
  const toBoard = (entries) => Array.from({ length: 256 }, (_, index) => entries[index] ?? null);
  const puzzle = givens && toBoard(givens);
  const owner = (globalThis.owner = {
    board: toBoard(board),
    edits: [],
    undone: 0,
    errors: [],
    render(shown = owner.board) {
      owner.view.render(check(shown, { blank: "", puzzle }), highlight);
    },
    keep: ({ row, column }, entry) => (owner.board[(row - 1) * 16 + column - 1] = entry),
    answer(at, entry) {
      owner.keep(at, entry);
      owner.render();
    },
  });
  addEventListener("error", (event) => {
    if (event.error?.message !== "Refused by the owner") return;
    event.preventDefault();
    owner.errors.push(event.error.message);
  });
  const onEdit = (at, entry) => {
    owner.edits.push(`${at.row},${at.column}=${entry}`);
    owner.answer(at, entry);
  };
  owner.view = new GridView(document.querySelector("#grid"), {
    onSelect: ({ row, column }) => (owner.selected = `${row},${column}`),
    ...(!isReadOnly && { onEdit }),
    ...(canUndo && { onUndo: () => owner.undone++ }),
  });
  if (settings) owner.view.configure(settings);
  owner.render();
}

export function serveView() {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Grid view</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <script src="hexadoku.js"></script><script>globalThis.mount = ${mount}</script>
    <main><h1 style="font-size: 1rem">Grid view</h1><div id="grid" style="max-width: 600px"></div>
    <p><a id="outside" href="#outside">Outside</a></p></main>`;
  return serve(scratch({ "index.html": html, "hexadoku.js": readFileSync("dist/package/hexadoku.global.js") }));
}

/** Gives a way to open the view afresh in Chromium, with the focus in its first cell unless `isFocused` is false. */
export function useView() {
  const open = usePage();
  let site;
  before(async () => (site = await serveView()));
  after(() => site.close());
  return async (t, { isFocused = true, ...owner } = {}, options = {}) => {
    const page = await open(t, { url: site.url, ...options });
    await page.evaluate((owner) => globalThis.mount(owner), owner);
    if (isFocused) await page.evaluate("owner.view.focus()");
    return page;
  };
}

/** The edits since the last call, and the selected cell. */
export const TAKE = '[owner.edits.splice(0).join(" "), owner.selected]';
export const take = (page) => page.evaluate(TAKE);

/** Types text, in which a key's name stands in braces, and gives what that did. */
export async function type(page, keys) {
  for (const [text, name] of keys.matchAll(/\{(.+?)\}|[^{]+/g)) {
    await (name ? page.keyboard.press(name) : page.keyboard.type(text));
  }
  return take(page);
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  return type(page, "{ControlOrMeta+V}");
}

/** Starts a composition, or changes it. `page.keyboard.insertText` ends it. */
export async function compose(page, text) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
}

export const padKey = (page, name) => page.locator(".hexadoku-pad").getByRole("button", { name, exact: true });
export const announced = (page) => page.textContent("[aria-live]");

export const setWidth = (page, width) => page.$eval("#grid", (grid, css) => (grid.style = css), `width: ${width}px`);

/** Runs in the page. How the text in each of these boxes is drawn; it is whole if it is within the box's frame. */
export async function measureTexts(selector) {
  // Texts are squeezed after layout, so the first frame must have ended.
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const boxes = [...document.querySelectorAll(selector)].filter((box) => box.textContent);
  return boxes.map((box) => {
    const range = document.createRange();
    range.selectNodeContents(box.firstChild);
    const [text, outer] = [range.getBoundingClientRect(), box.getBoundingClientRect()];
    const frame = parseFloat(getComputedStyle(box).borderLeftWidth);
    return {
      entry: box.textContent,
      size: parseFloat(getComputedStyle(box.firstChild).fontSize),
      lines: range.getClientRects().length,
      isWhole: text.left >= outer.left + frame && text.right <= outer.right - frame,
      isSqueezed: getComputedStyle(box.firstChild).transform !== "none",
    };
  });
}

export const textsIn = (page, selector) => page.evaluate(measureTexts, selector);
