// The lint rule that refuses CSS which one of the oldest supported browsers lacks.
import { parse, walk } from "@eslint/css-tree";
import { complaint, entryAt, mdn } from "./support.js";

/** @import { CssNodePlain } from "@eslint/css-tree" */
/** @import { Identifier } from "@mdn/browser-compat-data" */

const { properties, selectors, types, "at-rules": atRules } = mdn.css;

/** MDN files a function under the type that it makes, as in `color.light-dark`, or by itself, as in `round`. */
const FUNCTION_GROUPS = [types, ...Object.keys(types).map((name) => entryAt(types, name))];

/** iOS has no use for the first two, nor Safari for the third; a list of fonts is its own fallback. */
const HARMLESS = new Set(["cursor", "resize", "forced-color-adjust", "font-family"]);

/** The values of `text-decoration` from before it was a shorthand. */
const PLAIN_DECORATION = /^(\s*(none|underline|overline|line-through|inherit|initial|unset|revert))+\s*$/;

/**
 * The features in a declaration's value, each with its label.
 * @param {string} property
 * @param {string} value
 */
function valueFeatures(property, value) {
  const own = entryAt(properties, property);
  if (property === "text-decoration" && !PLAIN_DECORATION.test(value)) {
    // MDN has no keyword to look up for `underline red` or `underline 2px`.
    return new Map([["text-decoration: <style, color or thickness>", entryAt(own, "includes_color-and-style")]]);
  }
  /** @type {Map<string, Identifier | undefined>} */
  const features = new Map();
  // Parsed afresh, because ESLint leaves custom properties and the fallbacks of `var()` as raw text.
  walk(parse(`${property}: ${value}`, { context: "declaration", parseCustomProperty: true }), (node) => {
    if (node.type === "Identifier") {
      features.set(`${property}: ${node.name}`, entryAt(own, node.name) ?? entryAt(types.global_keywords, node.name));
    } else if (node.type === "Dimension") {
      features.set(node.unit, entryAt(types.length, node.unit));
    } else if (node.type === "Function") {
      const group = [own, ...FUNCTION_GROUPS].find((group) => entryAt(group, node.name));
      features.set(`${node.name}()`, entryAt(group, node.name));
    }
  });
  return features;
}

/** @type {import("@eslint/css").CSSRuleDefinition} */
export const cssRule = {
  create(context) {
    const { sourceCode } = context;

    /** @param {CssNodePlain} node @param {Parameters<typeof complaint>} use @returns {boolean} whether it passes */
    function check(node, ...use) {
      const message = complaint(...use);
      if (message) context.report({ node, message });
      return !message;
    }

    return {
      Atrule: (node) => check(node, `@${node.name}`, entryAt(atRules, node.name)),
      Feature: (node) => check(node, `(${node.name})`, entryAt(atRules, node.kind, node.name)),
      PseudoClassSelector: (node) => check(node, `:${node.name}`, entryAt(selectors, node.name)),
      PseudoElementSelector: (node) => check(node, `::${node.name}`, entryAt(selectors, node.name)),
      // Not in the condition of `@supports`, which only asks.
      Block(block) {
        const declarations = block.children.filter((child) => child.type === "Declaration");
        for (const node of declarations) {
          const { property } = node;
          /** @param {string} prefix */
          const hasPrefixed = (prefix) => declarations.some((other) => other.property === prefix + property);
          if (HARMLESS.has(property) || !check(node, property, entryAt(properties, property), hasPrefixed)) continue;
          for (const [label, feature] of valueFeatures(property, sourceCode.getText(node.value))) {
            check(node, label, feature, hasPrefixed);
          }
        }
      },
    };
  },
};
