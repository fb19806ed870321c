// Which files of a folder are graded, and in what order. That is the same in the command and the page.
import { SIZE_LIMIT, decodeFile } from "hexadoku-validator/file";

/** What Windows and macOS leave in folders and archives. */
const SYSTEM_FILE = /^(desktop\.ini|thumbs\.db|icon\r|__macosx)$/i;
const PICTURE = /\.(png|jpe?g|gif|webp|bmp|avif|hei[cf]|tiff?)$/i;

export function isSystemFile(name: string): boolean {
  return SYSTEM_FILE.test(name);
}

/** Whether a file or a folder within a folder is passed over. */
export function isHidden(name: string): boolean {
  return name.startsWith(".") || isSystemFile(name);
}

export function isNameOfPicture(name: string): boolean {
  return PICTURE.test(name);
}

let collator: Intl.Collator | undefined;

/** `2` comes before `10`, and `a` before `Z`. */
export function compareNames(a: string, b: string): number {
  // It is made late, since it loads megabytes of tables.
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b) || Number(a > b) - Number(a < b);
}

/** A file past the limit gives a text past the limit, which the library refuses like any other. */
export function textOf(bytes: Uint8Array): string {
  const text = decodeFile(bytes);
  return typeof text === "string" ? text : " ".repeat(SIZE_LIMIT + 1);
}
