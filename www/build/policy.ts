// The Content-Security-Policy, which lets nothing leave the user's device.
import { createHash } from "node:crypto";

const NOTHING_ELSE = "default-src 'none'; base-uri 'none'; form-action 'none'";

/** As a policy and the service worker both name the contents that they accept. */
export function hashOf(contents: string | Uint8Array): string {
  return `sha256-${createHash("sha256").update(contents).digest("base64")}`;
}

/** It goes right after the encoding, since it governs only what follows it. */
export function withPolicy(html: string, allowed: string[]): string {
  const policy = [NOTHING_ELSE, ...allowed].join("; ");
  return html.replace(/<meta charset.*?>/, `$&<meta http-equiv="Content-Security-Policy" content="${policy}" />`);
}
