/** Has the service worker keep this page and its files, where the browser allows one. */
export async function keepForOffline(): Promise<void> {
  if (!("serviceWorker" in navigator) || process.env.NODE_ENV !== "production") return;
  try {
    await navigator.serviceWorker.register("/offline.js");
    const files = performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((url) => url.includes("/_next/static/"));
    (await navigator.serviceWorker.ready).active?.postMessage([location.href, ...files]);
  } catch {
    // Some private windows refuse. The game needs none.
  }
}
