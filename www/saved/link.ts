// A share link is `#v<version>.<checksum>.<the content, deflated, as base64url>`. A fragment is never sent to a server.
import { type Content, type Fault, VERSION, contentFields, parse, readContent } from "./forms.js";

/** Longer links are cut by many of the programs that carry them. Deflate cannot swell this past 25 MB. */
const LONGEST_PAYLOAD = 30_000;
/** Inflating stops here. */
const MOST_BYTES = 1_000_000;

/** FNV-1a, so that a link which was cut or altered on its way is refused rather than misread. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The bytes as a string of Latin-1, as `btoa` takes them; `null` if there are too many. */
async function pipe(input: BlobPart, through: CompressionStream | DecompressionStream): Promise<string | null> {
  const reader = new Response(input).body!.pipeThrough<Uint8Array>(through).getReader();
  let output = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (output.length + chunk.value.length > MOST_BYTES) return reader.cancel().then(() => null);
    for (const byte of chunk.value) output += String.fromCharCode(byte);
  }
  return output;
}

const toBytes = (latin1: string) => Uint8Array.from(latin1, (byte) => byte.charCodeAt(0));

/** `null` if the content is too long for a link. */
export async function toFragment(content: Content): Promise<string | null> {
  const bytes = new TextEncoder().encode(JSON.stringify(contentFields(content)));
  const deflated = bytes.length <= MOST_BYTES && (await pipe(bytes, new CompressionStream("deflate-raw")));
  if (!deflated) return null;
  const payload = btoa(deflated).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return payload.length > LONGEST_PAYLOAD ? null : `#v${VERSION}.${checksum(payload)}.${payload}`;
}

export async function fromFragment(fragment: string): Promise<Content | Fault | "large"> {
  // What follows the payload is not the link's: a sentence often leaves its `)` or `.` there.
  const [, version, sum, payload = ""] = /^#v(\d+)\.(\w*)\.?([\w-]*)/.exec(fragment) ?? [];
  if (Number(version) > VERSION) return "later";
  if (sum !== checksum(payload)) return "damaged";
  const isDeflated = version !== "1";
  if (isDeflated && payload.length > LONGEST_PAYLOAD) return "large";
  try {
    const carried = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const json = isDeflated ? await pipe(toBytes(carried), new DecompressionStream("deflate-raw")) : carried;
    return json === null ? "large" : readContent(parse(new TextDecoder().decode(toBytes(json))));
  } catch {
    return "damaged";
  }
}
