// Files that are no text in UTF-8.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { EXAMPLE } from "./grids.js";

const deflated = deflateSync(readFileSync("README.md"));
const PDF_OBJECT = "1 0 obj\n<< /Type /Page /MediaBox [0 0 595 842] >>\nendobj\n";

export const NOT_TEXT = {
  picture: readFileSync("www/public/icon-192.png"),
  PDF: Buffer.concat([Buffer.from(`%PDF-1.7\n${PDF_OBJECT.repeat(100)}stream\n`), deflated]),
  workbook: Buffer.concat([Buffer.from("PK\x03\x04\x14\0"), deflated]),
  controls: "\x01\x02\x03".repeat(999),
  "UTF-16 with no byte order mark": Buffer.from(EXAMPLE, "utf16le"),
};

export const NOT_TEXT_MESSAGE =
  "This is not text in UTF-8: open a picture by itself in the web page, take a screenshot of a PDF, copy a workbook's range, or save a text as UTF-8.";
