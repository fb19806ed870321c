import { element } from "./dom.js";

/** Says whether it worked. Call it in the click itself: Safari refuses after a wait, but takes a promise. */
export async function copyText(text: Promise<string>): Promise<boolean> {
  try {
    const blob = text.then((text) => new Blob([text], { type: "text/plain" }));
    // If there is no `ClipboardItem`, nothing else would hear of a rejection.
    blob.catch(() => undefined);
    // eslint-disable-next-line compat/api -- The catch copies by selecting.
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return copyBySelecting(await text);
  }
}

/** Over plain http there is no clipboard API, and Firefox before 127 has no `ClipboardItem`. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(element("textarea"), { value: text, readOnly: true, className: "unseen copier" });
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}
