import { byId, setText, show } from "../frame/dom.js";
import { download } from "../transfer/files.js";
import { OFFLINE } from "../words.js";

/** A browser looks for a new release only when a page loads, so a tab that stays open has to ask. */
const UPDATE_EVERY_MS = 60 * 60 * 1000;

/** Installs the service worker, and says so only once this release is in its cache. */
export async function workOffline(): Promise<void> {
  show("single-file", true);
  try {
    const { serviceWorker } = navigator;
    let hasController = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      if (hasController) setText("offline", OFFLINE.newVersion);
      hasController = true;
    });
    await serviceWorker.register("service-worker.js").catch(() => undefined);
    const registration = await serviceWorker.ready;
    if (registration.scope !== new URL(".", location.href).href) return;
    const update = () => document.hidden || registration.update().catch(() => undefined);
    document.addEventListener("visibilitychange", update);
    setInterval(update, UPDATE_EVERY_MS);
    await dropCachesBeforeWorkbox(registration.scope);
    if (!(await caches.match(import.meta.url, { ignoreVary: true }))) return;
    downloadFromCache(byId<HTMLAnchorElement>("single-file"));
    setText("offline", OFFLINE.ready);
  } catch {
    // Without a secure origin or with storage blocked, the page works but makes no promise.
  }
}

/** Release 1.0.0 cached itself under names that Workbox, which clears away its own, does not know. */
async function dropCachesBeforeWorkbox(scope: string): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(`hexadoku-validator ${scope} `));
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** Chromium sends a download past the service worker. */
function downloadFromCache(link: HTMLAnchorElement): void {
  link.onclick = async (event) => {
    event.preventDefault();
    const cached = await fetch(link.href).catch(() => undefined);
    if (cached?.ok) return download(link.download, await cached.blob(), "text/html");
    link.onclick = null;
    link.click();
  };
}
