// `dist/hexadoku.html`: the whole page in one file, which works from `file://`.
import type { Plugin, UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { hashOf, withPolicy } from "./policy.ts";

export function singleFile(dist: string): UserConfig {
  return {
    // From `file://`, a worker can only be made from a Blob.
    resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
    publicDir: false,
    build: { outDir: dist, emptyOutDir: false },
    plugins: [viteSingleFile(), addPolicyAndRename],
  };
}

const addPolicyAndRename: Plugin = {
  name: "add-policy-and-rename",
  enforce: "post",
  generateBundle: {
    // After the other plugin has inlined the script and the styles.
    order: "post",
    handler(_, bundle) {
      const html = String(Object(bundle["index.html"]).source);
      const hashOfTag = (tag: string) => hashOf(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`).exec(html)![1]);
      const source = withPolicy(html, [
        `script-src '${hashOfTag("script")}' 'wasm-unsafe-eval'`,
        `style-src '${hashOfTag("style")}'`,
        "img-src data: blob:",
        "worker-src blob:",
      ]);
      delete bundle["index.html"];
      this.emitFile({ type: "asset", fileName: "hexadoku.html", source });
    },
  },
};
