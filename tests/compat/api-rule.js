// The lint rule that refuses web and JavaScript APIs which one of the oldest supported browsers lacks.
import { globalEntry, memberEntry } from "./api-entries.js";
import { complaint, entryAt } from "./support.js";

/** @import { ParserServicesWithTypeInformation } from "@typescript-eslint/parser" */
/** @import { Identifier } from "@mdn/browser-compat-data" */
/** @import { MemberExpression, Node, Property } from "estree" */

/** The name in `a.name`, `a["name"]` or `{ name: … }`, or "" if it is computed. @param {MemberExpression | Property} node */
function keyOf(node) {
  const key = node.type === "Property" ? node.key : node.property;
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !node.computed ? key.name : "";
}

/** @param {Node} node */
function keysOf(node) {
  if (node.type !== "ObjectExpression" && node.type !== "ObjectPattern") return [];
  return node.properties.filter((property) => property.type === "Property");
}

/** @type {import("eslint").Rule.RuleModule} */
export const apiRule = {
  create(context) {
    const { sourceCode } = context;
    /** @type {Pick<ParserServicesWithTypeInformation, "program"> & { getTypeAtLocation(node: Node): import("typescript").Type }} */
    const { program, getTypeAtLocation } = sourceCode.parserServices;

    /** @param {Node} object @param {string} member */
    const entryOf = (object, member) => memberEntry(program, getTypeAtLocation(object), member);

    /** @param {Node} node @param {string} label @param {Identifier | undefined} feature */
    function check(node, label, feature) {
      const message = complaint(label, feature);
      if (message) context.report({ node, message });
    }

    return {
      Program(node) {
        const scope = sourceCode.getScope(node);
        // The parser declares the language's globals, and leaves the browser's unresolved.
        for (const reference of [...scope.through, ...scope.variables.flatMap(({ references }) => references)]) {
          if ("isValueReference" in reference && !reference.isValueReference) continue;
          const { name } = reference.identifier;
          check(/** @type {Node} */ (reference.identifier), name, globalEntry(name));
        }
      },
      MemberExpression: (node) => check(node.property, keyOf(node), entryOf(node.object, keyOf(node))),
      ObjectPattern(node) {
        for (const property of keysOf(node)) check(property, keyOf(property), entryOf(node, keyOf(property)));
      },
      CallExpression({ callee, arguments: args }) {
        if (callee.type !== "MemberExpression") return;
        const method = keyOf(callee);
        if (method === "addEventListener" && args[0]?.type === "Literal") {
          check(args[0], String(args[0].value), entryOf(callee.object, `${args[0].value}_event`));
        }
        for (const option of args.flatMap(keysOf)) {
          const feature = entryAt(entryOf(callee.object, method), `options_${keyOf(option)}_parameter`);
          check(option, `${method}({ ${keyOf(option)} })`, feature);
        }
      },
    };
  },
};
