/** Has the service worker keep the site's files for offline use, where the browser allows one. */
export async function keepForOffline(): Promise<void> {
  if (!("serviceWorker" in navigator) || process.env.NODE_ENV !== "production") return;
  try {
    await navigator.serviceWorker.register("/offline.js");
    (await navigator.serviceWorker.ready).active?.postMessage("refresh");
  } catch {
    // Some private windows refuse. The game needs none.
  }
}
