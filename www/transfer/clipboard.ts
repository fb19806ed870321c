import { element } from "../frame/dom.js";

/** Says whether it worked. Call it in the click itself: Safari refuses after a wait, but takes a promise. */
export async function copyText(text: Promise<string>): Promise<boolean> {
  try {
    const blob = text.then((text) => new Blob([text], { type: "text/plain" }));
    // If there is no `ClipboardItem`, nothing else would hear of a rejection.
    blob.catch(() => undefined);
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

/**
 * The files of a paste, if they are what is meant. A spreadsheet puts a picture beside the text that is wanted, but a
 * file manager or a browser puts only a name or an address beside its file.
 */
export function pastedFiles({ clipboardData }: ClipboardEvent): File[] {
  const [text, files] = [clipboardData?.getData("text") ?? "", [...(clipboardData?.files ?? [])]];
  return isOnlyLabel(text, files) ? files : [];
}

function isOnlyLabel(text: string, files: File[]): boolean {
  return !text || /^(\w+:\/\/|data:|blob:)\S+\s*$/.test(text) || files.some(({ name }) => text.includes(name));
}

/** The clipboard's text or its picture, whichever is meant. It rejects if the browser does not allow that. */
export async function readClipboard(): Promise<string | File> {
  // It is asked once only, since Safari and Firefox put each request to the user.
  for (const item of await navigator.clipboard.read()) {
    const take = (type: string) => (item.types.includes(type) ? item.getType(type) : undefined);
    const text = (await (await take("text/plain"))?.text()) ?? "";
    const picture = isOnlyLabel(text, []) && (await take("image/png"));
    if (picture) return new File([picture], "image.png", { type: picture.type });
    if (text) return text;
  }
  return "";
}
