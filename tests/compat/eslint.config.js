// Checks what runs in a browser against `TARGETS`. Paths start at the project's root.
import comments from "@eslint-community/eslint-plugin-eslint-comments";
import css from "@eslint/css";
import parser from "@typescript-eslint/parser";
import { apiRule } from "./api-rule.js";
import { clickRule } from "./click-rule.js";
import { cssRule } from "./css-rule.js";

export default [
  { ignores: ["js/node"] },
  {
    plugins: { comments, css, compat: { rules: { api: apiRule, click: clickRule, css: cssRule } } },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { "comments/require-description": "error" },
  },
  { files: ["**/*.css"], language: "css/css", rules: { "compat/css": "error" } },
  {
    files: ["**/*.{js,ts}"],
    languageOptions: {
      parser,
      parserOptions: { project: "tsconfig.browser.json", tsconfigRootDir: import.meta.dirname },
    },
    rules: { "compat/api": "error", "compat/click": "error" },
  },
];
