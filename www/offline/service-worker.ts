// Serves one release, whole, from a cache of its own.
declare const self: ServiceWorkerGlobalScope;
/** From the build. Each file comes with a hash to check it by. */
declare const RELEASE: { id: string; files: { name: string; integrity: string }[] };

const { scope } = self.registration;
// Other apps, and other copies of this one, share the origin's caches.
const PREFIX = `hexadoku-validator ${scope} `;
const CACHE = PREFIX + RELEASE.id;

/** Fetches every file before it stores any, so that a release with a file missing or cut leaves the old one in charge. */
async function store(): Promise<void> {
  const fetched = RELEASE.files.map(async ({ name, integrity }) => {
    const response = await fetch(scope + name, { cache: "reload", integrity });
    const body = await response.blob();
    if (!response.ok) throw new Error(`${name} is missing from this release.`);
    // A new response, because one that was redirected may not answer a navigation.
    return [scope + name, new Response(body, { headers: response.headers })] as const;
  });
  const files = await Promise.all(fetched);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([url, response]) => cache.put(url, response)));
}

async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

self.addEventListener("install", (event) => event.waitUntil(store().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  const name = url.slice(scope.length) || "index.html";
  if (event.request.method !== "GET" || !url.startsWith(scope) || !RELEASE.files.some((file) => file.name === name))
    return;
  const respond = async () => {
    const cached = await caches.match(scope + name, { cacheName: CACHE, ignoreVary: true });
    // The browser or another app has cleared the cache.
    if (!cached && name === "index.html") event.waitUntil(store().catch(() => undefined));
    return cached ?? fetch(event.request);
  };
  event.respondWith(respond());
});

export {};
