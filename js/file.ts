// From the bytes of a file to its text, as the command and the page read it. This entry needs no wasm.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Report } from "#glue";
import tooLarge from "#too-large";
import { wrongType } from "./errors.js";
import { SIZE_LIMIT } from "./limit.js";

export { SIZE_LIMIT };

/**
 * The text of a file in UTF-8, or in UTF-16 with a byte order mark. Other bytes become U+FFFD, which `check` names.
 * A file of more than {@link SIZE_LIMIT} bytes gets a report instead, so it is enough to read one byte more than that.
 * @throws TypeError if `bytes` is not a `Uint8Array`.
 */
export function decodeFile(bytes: Uint8Array): string | Report {
  if (Object.prototype.toString.call(bytes) !== "[object Uint8Array]") throw wrongType("bytes", "a Uint8Array", bytes);
  return bytes.length > SIZE_LIMIT ? JSON.parse(tooLarge) : legacyHookDecode(bytes, "utf-8");
}
