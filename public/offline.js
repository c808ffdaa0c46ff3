// The service worker: lets a game's page open again without a network. Browsers allow one only
// over HTTPS or on localhost. Elsewhere moves still wait on the device, until the page next loads.
const CACHE = "seedoku";
const MAX_ENTRIES = 150;

async function fetchAndKeep(request) {
  const response = await fetch(request);
  if (response.ok) {
    const cache = await caches.open(CACHE);
    await cache.put(request, response.clone()).catch(() => undefined);
    for (const old of (await cache.keys()).slice(0, -MAX_ENTRIES)) await cache.delete(old);
  }
  return response;
}

const kept = (request) => caches.match(request, { ignoreVary: true });

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page names its own files, since it may have loaded them before this worker began.
self.addEventListener("message", (event) => {
  event.waitUntil(Promise.allSettled(event.data.map((url) => fetchAndKeep(url))));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (pathname.startsWith("/_next/static/")) {
    event.respondWith(kept(request).then((response) => response ?? fetchAndKeep(request)));
  } else if (request.mode === "navigate" && !pathname.startsWith("/api/")) {
    event.respondWith(fetch(request).catch(async () => (await kept(request)) ?? Response.error()));
  }
});
