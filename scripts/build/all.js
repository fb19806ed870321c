import { rmSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages } from "../setup/packages.js";
import { root } from "../setup/shell.js";
import { buildWasm } from "./wasm.js";

/** Installs what is missing, and makes everything in `dist`. */
export async function buildAll() {
  ensurePackages();
  await buildWasm();
  // These need esbuild, which a fresh clone has only now.
  const { buildPackage } = await import("./package.js");
  const { buildSite } = await import("./site.js");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  await buildPackage();
  buildSite();
}
