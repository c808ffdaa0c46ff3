// The service worker: lets the site open without a network, on the games that the device has kept.
// Browsers allow one only over HTTPS or on localhost. Elsewhere moves wait until a page next loads.
const CACHE = "seedoku";
/** The page that is served offline for every URL, and the list of all built files. */
const SHELL = "/offline";
const FILES = "/_next/static/files.json";
const ICONS = ["/icon.svg", "/icon-192.png", "/manifest.webmanifest"];
/** Tabs from before an upgrade still load their own files. */
const OLD_FILES_KEPT = 100;
/** After this long with no response, the network counts as down. */
const PATIENCE_MS = 8000;
/** A game that the device holds is shown just as its own page would, and connects when it can. Pages list their paths here. */
const KEPT_GAMES = "/kept-games";
const KEPT_GAME_PATIENCE_MS = 1000;

const kept = (request) => caches.match(request, { ignoreVary: true, ignoreSearch: true });

async function fetchOk(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  return response;
}

async function keepAll(cache, urls) {
  await Promise.all(
    urls.map(async (url) => (await kept(url)) ?? cache.put(url, await fetchOk(url))),
  );
}

/** Caches this build's files, starting with those that a game needs. `words` is the version of a page's catalogue. */
async function refresh(words = "") {
  const cache = await caches.open(CACHE);
  const listing = await (await fetchOk(FILES, { cache: "no-store" })).text();
  const hasWords = (await (await kept(SHELL))?.text())?.includes(`/words/${words}`);
  if (hasWords && listing === (await (await kept(FILES))?.text())) return;

  const shell = await fetchOk(SHELL);
  const needed = (await shell.clone().text()).match(/\/(_next\/static|words)\/[\w./~-]+/g);
  await keepAll(cache, [...new Set(needed), ...ICONS]);
  await cache.put(SHELL, shell);
  const files = JSON.parse(listing);
  await keepAll(cache, files);
  await cache.put(FILES, new Response(listing));

  const current = [SHELL, FILES, KEPT_GAMES, ...needed, ...ICONS, ...files];
  const old = (await cache.keys()).filter(({ url }) => !current.includes(new URL(url).pathname));
  for (const request of old.slice(0, -OLD_FILES_KEPT)) await cache.delete(request);
}

async function open(request) {
  const asked = fetch(request).catch(() => null);
  const shell = await kept(SHELL);
  const games = (await (await kept(KEPT_GAMES))?.json()) ?? [];
  const patienceMs = games.includes(new URL(request.url).pathname)
    ? KEPT_GAME_PATIENCE_MS
    : PATIENCE_MS;
  const silence = new Promise((resolve) => shell && setTimeout(resolve, patienceMs, null));
  const response = await Promise.race([asked, silence]);
  // These are what a proxy says when the site behind it is down.
  const isDown = !response || [502, 503, 504].includes(response.status);
  return (isDown ? shell : null) ?? response ?? Response.error();
}

/**
 * Returns the cached icon and refreshes it in the background. Waiting for a hanging network would stop the
 * page from loading.
 */
async function icon(request) {
  const fresh = fetchOk(request).then(
    async (response) => {
      await (await caches.open(CACHE)).put(request, response.clone());
      return response;
    },
    () => Response.error(),
  );
  return (await kept(request)) ?? fresh;
}

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(refresh().catch(() => undefined));
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// Every page sends this on loading: the site may have been upgraded, or the page may have missed the claim.
self.addEventListener("message", (event) =>
  event.waitUntil(Promise.allSettled([self.clients.claim(), refresh(event.data)])),
);

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (/^\/(_next\/static|words)\//.test(pathname)) {
    event.respondWith(kept(request).then((response) => response ?? fetch(request)));
  } else if (ICONS.includes(pathname)) {
    event.respondWith(icon(request));
  } else if (request.mode === "navigate" && !/^\/(api\/|healthz|readyz|metrics)/.test(pathname)) {
    event.respondWith(open(request));
  }
});
