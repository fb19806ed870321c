// What a chat or a forum shows of a link to the site.
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

export const PREVIEW_PICTURE = "preview.png";

/** @param address where the site will be. Most readers of these tags take a picture only by its whole address. */
export function linkPreview(screenshot: string, address: string | undefined): Plugin {
  const base = address?.replace(/\/?$/, "/");
  return {
    name: "link-preview",
    transformIndexHtml(html) {
      const properties = {
        "og:type": "website",
        "og:title": /<title>(.*?)</.exec(html)![1],
        "og:description": /name="description" content="(.*?)"/.exec(html)![1],
        "og:image": (base ?? "") + PREVIEW_PICTURE,
        ...(base && { "og:url": base }),
      };
      const attributes = Object.entries(properties).map(([property, content]) => ({ property, content }));
      const card = { name: "twitter:card", content: "summary_large_image" };
      return [...attributes, card].map((attrs) => ({ tag: "meta", attrs, injectTo: "head" }));
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: PREVIEW_PICTURE, source: readFileSync(screenshot) });
    },
  };
}
