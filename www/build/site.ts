// `dist/site`: the page for any static host, which can be installed and works offline.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { hashOf, withPolicy } from "./policy.ts";
import { PREVIEW_PICTURE, linkPreview } from "./preview.ts";

const ALLOWED = [
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "manifest-src 'self'",
  "worker-src 'self'",
  // For the wasm.
  "connect-src 'self'",
];

export function site(dist: string): UserConfig {
  let outDir = join(dist, "site");

  const completeSite: Plugin = {
    name: "complete-site",
    configResolved: ({ build }) => void (outDir = build.outDir),
    transformIndexHtml: (html) => ({
      html: withPolicy(html, ALLOWED),
      tags: [
        { tag: "link", attrs: { rel: "manifest", href: "manifest.webmanifest" }, injectTo: "head" },
        { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-192.png" }, injectTo: "head" },
      ],
    }),
    generateBundle() {
      const read = (path: string) => readFileSync(join(dist, path), "utf8");
      const licences = `${read("package/THIRD-PARTY-LICENSES.md")}\n# idb-keyval\n\n${read("../www/node_modules/idb-keyval/LICENCE")}`;
      this.emitFile({ type: "asset", fileName: "hexadoku.html", source: read("hexadoku.html") });
      this.emitFile({ type: "asset", fileName: "THIRD-PARTY-LICENSES.md", source: licences });
    },
  };

  const serviceWorker = VitePWA({
    filename: "service-worker.js",
    // `offline/offline.ts` registers it, and the manifest is in `public`.
    injectRegister: false,
    manifest: false,
    workbox: {
      cacheId: "hexadoku-validator",
      globPatterns: ["**/*"],
      globIgnores: [PREVIEW_PICTURE],
      // With these, a release that has a file missing or cut leaves the old one in charge.
      manifestTransforms: [
        (files) => ({
          manifest: files.map((file) => ({ ...file, integrity: hashOf(readFileSync(join(outDir, file.url))) })),
        }),
      ],
      skipWaiting: true,
      clientsClaim: true,
      ignoreURLParametersMatching: [/^/],
      // Other apps, and other copies of this one, may share the origin.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
      inlineWorkboxRuntime: true,
    },
  });

  const preview = linkPreview(join(dist, "../docs/screenshot.png"), process.env.SITE_URL || undefined);
  return { build: { outDir, emptyOutDir: true }, plugins: [completeSite, preview, serviceWorker] };
}
