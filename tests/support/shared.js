// Cases and real files that live beside the checkout. Tests that need them are skipped without them.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";

export const sharedPath = (path) => join(root, "../shared", path);
export const needsShared = { skip: !existsSync(sharedPath("corpus/expected.json")) && "../shared is not here" };
export const sharedText = (path) => readFileSync(sharedPath(path), "utf8");
export const sharedJson = (path) => JSON.parse(sharedText(path));
