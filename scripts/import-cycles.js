// Finds Rust files that import each other in a circle. The JS linter does the same for the rest.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** `a::{b, c::{d}}` gives `a::b` and `a::c::d`. @param {string} tree @returns {string[]} */
function pathsOf(tree) {
  const group = /((?:\w+::)*)\{([^{}]*)\}/;
  while (group.test(tree)) {
    tree = tree.replace(group, (_, prefix, /** @type {string} */ items) =>
      items
        .split(",")
        .map((item) => prefix + item.trim())
        .join(),
    );
  }
  return tree.split(",");
}

/** Every path that a file names, in a `use` or in its code. @param {string} source */
function namedPaths(source) {
  const code = source.replace(/\/\/.*/g, "");
  const used = [...code.matchAll(/\buse ([^;]+);/g)].flatMap(([, tree]) => pathsOf(tree));
  return [...used, ...(code.replace(/\buse [^;]+;/g, "").match(/\b\w+(::\w+)+/g) ?? [])];
}

/** @param {string} folder a crate's `src` @returns {string[] | null} the files of one circle */
export function findImportCycle(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".rs"));
  const moduleOf = (/** @type {string} */ file) =>
    ["crate", ...file.split(/[\\/]|\.rs$/)].filter((part) => !["", "mod", "lib"].includes(part));
  const fileOf = new Map(files.map((file) => [moduleOf(file).join("::"), file]));

  /** The deepest file that a path leads into. @param {string} from @param {string} path */
  function resolve(from, path) {
    let [place, found] = [moduleOf(from), from];
    for (const part of path.split("::")) {
      place = part === "crate" ? ["crate"] : part === "super" ? place.slice(0, -1) : [...place, part];
      found = fileOf.get(place.join("::")) ?? found;
    }
    return found;
  }

  const cleared = new Set();
  /** @param {string[]} trail @returns {string[] | null} */
  function follow(trail) {
    const file = trail[trail.length - 1];
    if (trail.indexOf(file) < trail.length - 1) return trail.slice(trail.indexOf(file));
    if (cleared.has(file)) return null;
    for (const path of namedPaths(readFileSync(join(folder, file), "utf8"))) {
      const next = resolve(file, path);
      const cycle = next === file ? null : follow([...trail, next]);
      if (cycle) return cycle;
    }
    cleared.add(file);
    return null;
  }
  return files.map((file) => follow([file])).find(Boolean) ?? null;
}
