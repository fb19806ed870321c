// A share link is `#v1.<checksum>.<the stored form, as base64url>`. A fragment is never sent to a server.
import { type Draft, deserialise, serialise } from "./draft.js";

/** FNV-1a, so that a link which was cut or altered on its way is refused rather than misread. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function toFragment(draft: Draft): string {
  const bytes = Array.from(new TextEncoder().encode(serialise(draft)), (byte) => String.fromCharCode(byte));
  const payload = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#v1.${checksum(payload)}.${payload}`;
}

/** The draft, or why there is none. */
export function fromFragment(fragment: string): Draft | string {
  const [version, sum, payload = ""] = fragment.split(".");
  if (/^#v([2-9]|\d\d)/.test(version)) return "This link was made by a later version of this page.";
  const damaged = "This link is damaged, perhaps cut short, so it was not opened.";
  if (version !== "#v1" || sum !== checksum(payload)) return damaged;
  try {
    const bytes = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
    return deserialise(new TextDecoder().decode(bytes)) ?? damaged;
  } catch {
    return damaged;
  }
}
