// From the bytes of a file to its text, as the command and the page read it. This entry needs no wasm.
import { wrongType } from "./errors.js";
import { SIZE_LIMIT } from "./limit.js";
import { refusal, tooLarge } from "./refusal.js";
import type { Report } from "./types.js";

export { SIZE_LIMIT };

const PICTURE = "a picture. The web page reads a printed grid from one picture at a time";
const OFFICE = "Copy the grid out of it, or save it as CSV";

/** What the first bytes of other kinds of file are, in hex. */
const SIGNATURES: [RegExp, string][] = [
  [
    /^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|424d.{8}00000000|52494646.{8}57454250|0000.{4}66747970)/,
    PICTURE,
  ],
  [/^255044462d/, "a PDF. Copy the grid out of it as text"],
  [/^504b0304/, `a workbook, a document or a zip archive. ${OFFICE}`],
  [/^d0cf11e0/, `a workbook or a document. ${OFFICE}`],
  [/^7b5c727466/, "a rich text document. Save it as plain text"],
  [/^1f8b08/, "a compressed archive. Unpack it first"],
];

/**
 * The text of a file in UTF-8, UTF-16 or Windows-1252, or the report on why it has none.
 * To refuse a huge file, it is enough to read one byte more than {@link SIZE_LIMIT}.
 * @throws TypeError if `bytes` is not a `Uint8Array`.
 */
export function decodeFile(bytes: Uint8Array): string | Report {
  if (Object.prototype.toString.call(bytes) !== "[object Uint8Array]") throw wrongType("bytes", "a Uint8Array", bytes);
  if (bytes.length > SIZE_LIMIT) return tooLarge();
  const head = Array.from(bytes.subarray(0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const kind = SIGNATURES.find(([signature]) => signature.test(head))?.[1];
  if (kind) return refusal("not-text", `This file is not text but ${kind}.`);
  if (/^(fffe0000|0000feff)/.test(head)) return refusal("not-text", "This file is in UTF-32. Save it as UTF-8.");
  if (/^(fffe|(..00){8})/.test(head)) return new TextDecoder("utf-16le").decode(bytes);
  if (/^(feff|(00..){8})/.test(head)) return new TextDecoder("utf-16be").decode(bytes);

  const text = new TextDecoder().decode(bytes);
  if (!text.includes("\ufffd")) return text;
  // A file with no character that only UTF-8 explains is from an older Windows program.
  // Without `stream`, Node takes a short cut that reads the dashes and quotes at 80 to 9F as controls.
  return /[\x80-\ufffc]/.test(text) ? text : new TextDecoder("windows-1252").decode(bytes, { stream: true });
}
