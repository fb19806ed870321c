// The download of a prebuilt tool, against a release that is served from this machine.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { test } from "node:test";
import { serve } from "../../scripts/serve.js";
import { downloadRelease } from "../../scripts/setup/release.js";
import { scratch, writeFiles } from "../support/scratch.js";

/** Serves a release of one tool for Linux and one for Windows, both on x64. */
async function serveRelease(t) {
  const folder = scratch({ "tool-1.0/tool": "the program" });
  execFileSync("tar", ["-czf", "tool.tar.gz", "tool-1.0"], { cwd: folder });
  const site = await serve(folder);
  t.after(site.close);
  const release = (digest) =>
    JSON.stringify({
      assets: ["x86_64-unknown-linux-musl", "x86_64-pc-windows-msvc"].map((triple) => ({
        name: `tool-${triple}.tar.gz`,
        digest,
        browser_download_url: `${site.url}tool.tar.gz`,
      })),
    });
  const digest = `sha256:${createHash("sha256")
    .update(readFileSync(join(folder, "tool.tar.gz")))
    .digest("hex")}`;
  writeFiles(folder, { good: release(digest), altered: release("sha256:00"), unchecked: release(null) });
  return { site, destination: join(folder, "bin/tool") };
}

// The servers here are local, whatever proxy this machine uses.
for (const name of Object.keys(process.env)) if (/^(https?|no)_proxy$/i.test(name)) delete process.env[name];

test("a tool is unpacked only if its archive matches the checksum, and with no warning", async (t) => {
  const { site, destination } = await serveRelease(t);
  const warn = t.mock.method(process, "emitWarning");
  for (const [name, platform, cause] of [
    ["altered", "linux x64", /does not match/],
    ["unchecked", "linux x64", /no checksummed archive/],
    ["good", "linux arm64", /no checksummed archive/],
    ["missing", "linux x64", /HTTP 404/],
  ]) {
    await assert.rejects(downloadRelease(site.url + name, destination, platform), cause);
    assert.ok(!existsSync(destination));
  }
  await downloadRelease(`${site.url}good`, destination, "linux x64");
  assert.equal(readFileSync(destination, "utf8"), "the program");
  assert.equal(warn.mock.callCount(), 0);
});

test("Windows on arm64 takes the x64 build where there is no other", async (t) => {
  const { site, destination } = await serveRelease(t);
  await downloadRelease(`${site.url}good`, destination, "win32 arm64");
  assert.ok(existsSync(destination));
});

test("the download goes through the proxy that the environment names", async (t) => {
  const { site, destination } = await serveRelease(t);
  const tunnelled = [];
  const proxy = createServer().on("connect", ({ url }, client) => {
    tunnelled.push(url);
    const server = connect(site.port, "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    pipeline(client, server, client, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  // The local release has no TLS, so it takes this twin of HTTPS_PROXY.
  process.env.HTTP_PROXY = `http://127.0.0.1:${proxy.address().port}`;
  t.after(() => delete process.env.HTTP_PROXY && proxy.close());
  await downloadRelease(`${site.url}good`, destination, "linux x64");
  assert.deepEqual(tunnelled, Array(2).fill(`localhost:${site.port}`));
});

test("without Rust, the build says what to install", () => {
  const { status, stderr } = spawnSync(process.execPath, ["scripts/build.js"], {
    env: { PATH: scratch() },
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stderr, /Rust 1\.\d+ or later is needed\. Install it from/);
});
