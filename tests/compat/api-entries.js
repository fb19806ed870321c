// Finds MDN's entry for a global, or for a member of a value whose type TypeScript knows.
import ts from "typescript";
import { entryAt, mdn } from "./support.js";

/** @import { Identifier } from "@mdn/browser-compat-data" */

/** Globals and interfaces, under TypeScript's names for them. */
const ROOTS = [
  mdn.javascript.builtins,
  mdn.api,
  /** @type {Identifier} */ ({ WebAssembly: mdn.webassembly.api }),
  mdn.api.Window,
];

/** TypeScript's names that MDN files under another. @type {[RegExp, string][]} */
const RENAMED = [
  [/^Readonly(?=Array|Map|Set)|Constructor$/, ""],
  [/^(\w+Iterator|IteratorObject)$/, "Iterator"],
  [/^Console$/, "console"],
];

/** @param {string} name such as `Promise`, `requestIdleCallback` or `Intl.Segmenter` */
export function globalEntry(name) {
  return ROOTS.map((root) => entryAt(root, ...name.split("."))).find(Boolean);
}

/**
 * @param {ts.Program} program
 * @param {ts.Type} type of the value that the member is read from
 * @param {string} member
 * @returns {Identifier | undefined}
 */
export function memberEntry(program, type, member) {
  for (const symbol of ancestry(program.getTypeChecker(), type)) {
    if (symbol.name === "globalThis") return globalEntry(member);
    const declaration = symbol.declarations?.find((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));
    if (!declaration) continue;
    const entry = ownerNames(declaration)
      .map(globalEntry)
      .flatMap((owner) => [entryAt(owner, member), entryAt(owner, `${member}_static`)])
      .find(Boolean);
    if (entry) return entry;
  }
  return undefined;
}

/**
 * A type and all that it extends, nearest first: `checkVisibility` on a `div` is filed under `Element`.
 * @param {ts.TypeChecker} checker
 * @param {ts.Type} type
 * @returns {ts.Symbol[]}
 */
function ancestry(checker, type) {
  const apparent = checker.getApparentType(type);
  if (apparent.isUnionOrIntersection()) return apparent.types.flatMap((part) => ancestry(checker, part));
  // An instance such as `Set<string>` has its bases, and a tuple its array, on the generic type.
  const generic = /** @type {Partial<ts.TypeReference>} */ (apparent).target ?? apparent;
  const bases = (generic.getBaseTypes() ?? []).flatMap((base) => ancestry(checker, base));
  return generic.symbol ? [generic.symbol, ...bases] : bases;
}

/** The names under which MDN may file the members of a declaration. @param {ts.Declaration} declaration */
function ownerNames(declaration) {
  // Statics of the DOM sit in a type without a name: `declare var URL: { canParse(…) }`.
  const named = ts.isTypeLiteralNode(declaration) ? /** @type {ts.Declaration} */ (declaration.parent) : declaration;
  const written = ts.getNameOfDeclaration(named)?.getText() ?? "";
  const name = RENAMED.reduce((name, [from, to]) => name.replace(from, to), written);
  const namespace = ts.findAncestor(named.parent, ts.isModuleBlock)?.parent.name.text;
  if (namespace && namespace !== "global") return [`${namespace}.${name}`];
  return /\d\w*Array$/.test(name) ? [name, "TypedArray"] : [name];
}
