import { setText } from "./dom.js";

/** Installs the service worker, and says so only once this release is in its cache. */
export async function workOffline(scriptUrl: string): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    const hadController = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      if (hadController) setText("offline", "A new version is ready. Reload to use it.");
    });
    await serviceWorker.register("service-worker.js").catch(() => undefined);
    const { scope } = await serviceWorker.ready;
    if (scope === new URL(".", location.href).href && (await caches.match(scriptUrl)))
      setText("offline", "Ready to work offline.");
  } catch {
    // Without a secure origin or with storage blocked, the page works but makes no promise.
  }
}
