// The files that the arguments stand for.
import { type BigIntStats, type PathLike, fstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, sep } from "node:path";
import { globSync, isDynamicPattern } from "tinyglobby";
import { compareNames, isHidden, isSystemFile } from "../common/files.js";
import { EMPTY_FOLDER } from "../common/table.js";
import { STANDARD_INPUT, cannotOpen, nameOf } from "./input.js";

/** A file to read, or why there is none. */
export type Listed = { name: string; path: PathLike } | { name: string; failure: Error };

export function filesOf(paths: string[]): Listed[] {
  const expanded = paths.flatMap(expand);
  // They come with a shell's `*`.
  const isUnmeant = (path: string) => path.split(/[\\/]/).some(isSystemFile) || isStandardOutput(statsOf(path));
  const meant = expanded.filter((path) => !isUnmeant(path));
  return (meant.length > 0 ? meant : expanded).flatMap((path) =>
    path !== STANDARD_INPUT && statsOf(path)?.isDirectory()
      ? filesIn(Buffer.from(path), [])
      : { name: nameOf(path), path },
  );
}

/** The shells of Windows leave `*.txt` to the program. A pattern that matches nothing is reported as a missing file. */
function expand(path: string): string[] {
  const pattern = path.replaceAll(sep, "/");
  if (statsOf(path) || !isDynamicPattern(pattern)) return [path];
  const found = globSync(pattern, { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(path) });
  // With `**`, a folder and the files in it would each be found.
  const folders = found.filter((path) => path.endsWith("/"));
  const outermost = found.filter((path) => !folders.some((folder) => path !== folder && path.startsWith(folder)));
  return found.length > 0 ? outermost.map((path) => path.replace(/\/$/, "")).sort(compareNames) : [path];
}

/**
 * `above` has the real paths of the folders that led here. Paths are bytes, since a name out of an old archive may be
 * no UTF-8, and could not be opened once decoded.
 */
function filesIn(folder: Buffer, above: string[]): Listed[] {
  const name = folder.toString();
  try {
    const real = asFolder(realpathSync.native(folder));
    // A link that leads back up would go round for ever.
    if (above.some((path) => path.startsWith(real))) return [];
    const prefix = Buffer.concat([folder, Buffer.from(asFolder(name).slice(name.length))]);
    const entries = readdirSync(folder, "buffer").filter((entry) => !isHidden(entry.toString()));
    const files = entries
      .sort((a, b) => compareNames(a.toString(), b.toString()))
      .flatMap((entry): Listed[] => {
        const path = Buffer.concat([prefix, entry]);
        const stats = statsOf(path);
        if (stats?.isDirectory()) return filesIn(path, [...above, real]);
        // A broken link stays, so that it is reported.
        return (stats?.isFile() ?? true) && !isStandardOutput(stats) ? [{ name: path.toString(), path }] : [];
      });
    return files.length > 0 ? files : [{ name, failure: new Error(EMPTY_FOLDER) }];
  } catch (error) {
    return [{ name, failure: cannotOpen(error) }];
  }
}

function asFolder(path: string): string {
  return path.endsWith("/") || path.endsWith(sep) ? path : path + sep;
}

function isStandardOutput(stats: BigIntStats | undefined): boolean {
  const output = fstatSync(process.stdout.fd, { bigint: true });
  return output.isFile() && output.dev === stats?.dev && output.ino === stats.ino;
}

/** Follows links. If it fails, so will reading, which then tells why. */
function statsOf(path: PathLike): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}
