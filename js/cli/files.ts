// The files that the arguments stand for.
import { type PathLike, type Stats, readdirSync, statSync } from "node:fs";
import { sep } from "node:path";
import { STANDARD_INPUT, cannotOpen, nameOf } from "./input.js";

/** A file to read, or why a folder gives none. */
export type Listed = { name: string; path: PathLike } | { name: string; failure: Error };

export function isFolder(path: string): boolean {
  return path !== STANDARD_INPUT && statsOf(path)?.isDirectory() === true;
}

/** A folder stands for the files directly in it. */
export function filesOf(path: string): Listed[] {
  if (!isFolder(path)) return [{ name: nameOf(path), path }];
  try {
    const files = filesIn(path);
    return files.length > 0 ? files : [{ name: path, failure: new Error("has no files to check.") }];
  } catch (error) {
    return [{ name: path, failure: cannotOpen(error) }];
  }
}

function filesIn(folder: string): Listed[] {
  const prefix = Buffer.from(folder.endsWith("/") || folder.endsWith(sep) ? folder : folder + sep);
  // As bytes, since a name out of an old archive may be no UTF-8, and could not be opened once decoded.
  const paths = readdirSync(folder, "buffer")
    .filter((name) => !name.toString().startsWith("."))
    .map((name) => Buffer.concat([prefix, name]));
  // A broken link stays, so that it is reported.
  const files = paths.filter((path) => statsOf(path)?.isFile() ?? true);
  return files.map((path) => ({ name: path.toString(), path })).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Follows links. If it fails, so will reading, which then tells why. */
function statsOf(path: PathLike): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
