import { is_valid } from "#glue";
import { send, wrongType } from "./engine.js";
import { SIZE_LIMIT } from "./limit.js";

/**
 * The task's judge. The text is a line of usable characters, then 16 lines of 16 entries.
 * A text of more than 32 Mi characters is `"INVALID"`.
 * @throws TypeError if `text` is not a string.
 */
export function validate(text: string): "VALID" | "INVALID" {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  return text.length <= SIZE_LIMIT && is_valid(send(text)) ? "VALID" : "INVALID";
}
