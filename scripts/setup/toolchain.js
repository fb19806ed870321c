// Finds or installs the tools that turn the crate into wasm.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { downloadRelease } from "./release.js";
import { SetupError, executable, findOnPath, outputOf, root, run, say } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} crate
 * @property {string} version the one to download
 * @property {string} sourceVersion the one to compile, if there is no download
 * @property {(version: string) => boolean} fits
 * @property {string} release its GitHub repository and tag
 * @property {string} [conda] its conda-forge package
 */

/** @returns {Tool[]} */
function tools() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const bindgen = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ?? "";
  return [
    {
      name: "wasm-pack",
      crate: "wasm-pack",
      version: "0.15.1",
      // Later versions need a newer compiler than this crate does.
      sourceVersion: "0.14.0",
      fits: (version) => isAtLeast(version, "0.13"),
      release: "wasm-bindgen/wasm-pack/releases/tags/v0.15.1",
      conda: "wasm-pack>=0.13",
    },
    {
      name: "wasm-bindgen",
      crate: "wasm-bindgen-cli",
      version: bindgen,
      sourceVersion: bindgen,
      // The program and the crate share a private format, so their versions must be equal.
      fits: (version) => version === bindgen,
      release: `wasm-bindgen/wasm-bindgen/releases/tags/${bindgen}`,
    },
  ];
}

/** @param {string} version @param {string} oldest */
function isAtLeast(version, oldest) {
  return version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}

/** @param {string} program @returns {string} "" if it does not run */
function versionOf(program) {
  return /\d+(\.\d+)*/.exec(outputOf(program, ["--version"]) ?? "")?.[0] ?? "";
}

function cacheFolder() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === "darwin" ? "Library/Caches" : ".cache";
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), usual), "hexadoku-validator");
}

function ensureRust() {
  const oldest = /rust-version = "(.+)"/.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))?.[1] ?? "";
  if (!isAtLeast(versionOf("rustc"), oldest) || !versionOf("cargo")) {
    throw new SetupError(
      `Rust ${oldest} or later is needed. Install it from https://rustup.rs, or run \`rustup update\`.`,
    );
  }
  if (existsSync(outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "")) return;
  say(`Installing Rust's ${WASM_TARGET} target.`);
  run("rustup", ["target", "add", WASM_TARGET], {
    advice: `Install rustup from https://rustup.rs, or your system's Rust standard library for ${WASM_TARGET}.`,
  });
}

/** @param {Tool} tool @returns {Promise<string>} the path of the program */
async function ensureTool({ name, crate, version, sourceVersion, fits, release, conda }) {
  const home = join(cacheFolder(), `${name}-${version}`);
  const cached = join(home, "bin", executable(name));
  const found = [findOnPath(name), cached].find((program) => program && fits(versionOf(program)));
  if (found) return found;

  /** @type {[string, () => unknown][]} */
  const prebuilt = [["its GitHub release", () => downloadRelease(`https://api.github.com/repos/${release}`, cached)]];
  if (conda && findOnPath("micromamba")) {
    const args = ["create", "-qy", "-p", home, "--override-channels", "-c", "conda-forge", conda];
    prebuilt.push(["conda-forge", () => run("micromamba", args)]);
  }
  for (const [source, install] of prebuilt) {
    say(`Fetching a prebuilt, checksummed ${name} from ${source}.`);
    try {
      await install();
      if (fits(versionOf(cached))) return cached;
      say("It does not run on this machine.");
    } catch (error) {
      say(`It cannot be had there: ${error instanceof Error ? error.message : error}.`);
    }
    rmSync(home, { recursive: true, force: true });
  }

  say(`Building ${name} ${sourceVersion} from source into ${home}. This happens once, in about 4 minutes on 2 cores.`);
  const install = ["install", crate, "--version", sourceVersion, "--bin", name, "--root", home, "--force"];
  try {
    // Without --locked, Cargo takes the newest dependencies, which an older Rust may not compile.
    run("cargo", [...install, "--locked"]);
  } catch {
    say("Trying again with the newest dependencies, since a mirror of the registry may lack a locked one.");
    run("cargo", install, {
      advice: `If Cargo asks above for a newer rustc, run \`rustup update\`. If it finds no \`cc\`, install a C compiler (build-essential on Debian). Or put ${name} ${version} on PATH yourself.`,
    });
  }
  return cached;
}

/** @returns {Promise<{ wasmPack: string, wasmOpt: string[], env: NodeJS.ProcessEnv }>} */
export async function ensureToolchain() {
  ensureRust();
  const programs = [];
  for (const tool of tools()) programs.push(await ensureTool(tool));
  const [wasmPack, wasmBindgen] = programs;
  const wasmOpt = isAtLeast(versionOf("wasm-opt"), "123")
    ? ["wasm-opt"]
    : [process.execPath, join(root, "node_modules/binaryen/bin/wasm-opt")];
  return { wasmPack, wasmOpt, env: { ...process.env, PATH: dirname(wasmBindgen) + delimiter + process.env.PATH } };
}
