// The download of a prebuilt tool, against a release that is served from this machine.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/serve.js";
import { downloadRelease, triple } from "../../scripts/setup/release.js";
import { scratch, writeFiles } from "../support/scratch.js";

test("a tool is unpacked only if its archive matches the checksum", async (t) => {
  const folder = scratch({ "tool-1.0/tool": "the program" });
  execFileSync("tar", ["-czf", "tool.tar.gz", "tool-1.0"], { cwd: folder });
  const site = await serve(folder);
  t.after(site.close);
  const release = (digest) =>
    JSON.stringify({
      assets: [{ name: `tool-${triple}.tar.gz`, digest, browser_download_url: `${site.url}tool.tar.gz` }],
    });
  const digest = `sha256:${createHash("sha256")
    .update(readFileSync(join(folder, "tool.tar.gz")))
    .digest("hex")}`;
  writeFiles(folder, { good: release(digest), altered: release("sha256:00"), unchecked: release(null) });

  const destination = join(folder, "bin/tool");
  for (const [name, cause] of [
    ["altered", /does not match/],
    ["unchecked", /no checksummed archive/],
    ["missing", /HTTP 404/],
  ]) {
    await assert.rejects(downloadRelease(site.url + name, destination), cause);
    assert.ok(!existsSync(destination));
  }
  await downloadRelease(`${site.url}good`, destination);
  assert.equal(readFileSync(destination, "utf8"), "the program");
});

test("without Rust, the build says what to install", () => {
  const { status, stderr } = spawnSync(process.execPath, ["scripts/build.js"], {
    env: { PATH: scratch() },
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stderr, /Rust 1\.\d+ or later is needed\. Install it from/);
});
