// Prebuilt programs from their makers' GitHub releases.
import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { run } from "./shell.js";

/** @typedef {{ name: string, digest: string | null, browser_download_url: string }} Asset */

/** The builds that run on each platform, the best first. @type {Record<string, string[]>} */
const TRIPLES = {
  "linux x64": ["x86_64-unknown-linux"],
  "linux arm64": ["aarch64-unknown-linux"],
  "darwin x64": ["x86_64-apple-darwin"],
  "darwin arm64": ["aarch64-apple-darwin"],
  "win32 x64": ["x86_64-pc-windows"],
  "win32 arm64": ["aarch64-pc-windows", "x86_64-pc-windows"],
};

/** @param {string} url @param {number} seconds */
async function get(url, seconds) {
  // Node's own fetch ignores HTTPS_PROXY. This one comes late, because a fresh clone has it only now.
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  // The agent warns that it is experimental, so only those who need it get it.
  const hasProxy = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"].some((name) => process.env[name]);
  const response = await fetch(url, {
    ...(hasProxy && { dispatcher: new EnvHttpProxyAgent() }),
    signal: AbortSignal.timeout(seconds * 1000),
  });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

/**
 * Unpacks one program from the release's archive for this platform, if it matches the release's SHA-256.
 * @param {string} releaseUrl the release in GitHub's REST API
 * @param {string} destination the path of the program
 * @param {string} [platform]
 */
export async function downloadRelease(releaseUrl, destination, platform = `${process.platform} ${process.arch}`) {
  const { assets } = /** @type {{ assets: Asset[] }} */ (await (await get(releaseUrl, 10)).json());
  const [asset] = (TRIPLES[platform] ?? []).flatMap((triple) =>
    assets.filter(({ name }) => name.includes(triple) && name.endsWith(".tar.gz")),
  );
  if (!asset?.digest) throw new Error("there is no checksummed archive for this platform");

  const archive = new Uint8Array(await (await get(asset.browser_download_url, 300)).arrayBuffer());
  if (`sha256:${createHash("sha256").update(archive).digest("hex")}` !== asset.digest) {
    throw new Error("the archive does not match its checksum");
  }

  const scratch = mkdtempSync(join(tmpdir(), "hexadoku-release-"));
  try {
    writeFileSync(join(scratch, "archive.tar.gz"), archive);
    run("tar", ["-xzf", "archive.tar.gz"], { cwd: scratch });
    const files = readdirSync(scratch, { recursive: true, encoding: "utf8" });
    const program = files.find((file) => basename(file) === basename(destination));
    if (!program) throw new Error(`the archive has no ${basename(destination)}`);
    mkdirSync(dirname(destination), { recursive: true });
    copyFileSync(join(scratch, program), destination);
    chmodSync(destination, 0o755);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
