// Files that are no text in UTF-8.
import { readFileSync } from "node:fs";
import { EXAMPLE } from "./grids.js";

export const NOT_TEXT = {
  picture: readFileSync("www/public/icon-192.png"),
  PDF: Buffer.from("%PDF-1.7\n"),
  workbook: "PK\x03\x04\x14\0",
  "an archive that does not compress its grid": `PK\x03\x04\n\0\0\0\0\0grid.txt${EXAMPLE}`,
  controls: "\x01\x02\x03".repeat(999),
  "UTF-16 with no byte order mark": Buffer.from(EXAMPLE, "utf16le"),
};

export const NOT_TEXT_MESSAGE =
  "This is not text in UTF-8: open a picture by itself in the web page, take a screenshot of a PDF, copy a workbook's range, or save a text as UTF-8.";
