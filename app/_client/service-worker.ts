import { currentCatalogue } from "#catalogue";
import { lastKnownPlayer } from "@/lib/client/identity";
import { savedRooms } from "@/lib/client/saved-games";
import { spares } from "@/lib/client/spare-puzzles";
import { pathOf } from "@/lib/links/key";

/** Only a service worker can open a page with no network. */
export const canOpenOffline = (): boolean =>
  "serviceWorker" in navigator && navigator.serviceWorker.controller !== null;

/** Registers the service worker, which caches the site for offline use, if the browser allows one. */
export async function registerServiceWorker(): Promise<void> {
  if (!("serviceWorker" in navigator) || process.env.NODE_ENV !== "production") return;
  try {
    await navigator.serviceWorker.register("/offline.js");
    (await navigator.serviceWorker.ready).active?.postMessage(currentCatalogue().version);
  } catch {
    // Some private windows refuse. The game needs none.
  }
}

async function cacheGameList(paths: readonly string[]): Promise<void> {
  if (!("caches" in window)) return;
  // Without the list, it only waits longer for a network that hangs.
  await caches
    .open("seedoku")
    .then((cache) => cache.put("/kept-games", new Response(JSON.stringify(paths))))
    .catch(() => undefined);
}

/** The service worker can't read the device's storage, so it is told which games open without the network. */
export function cacheSavedGameList(): Promise<void> {
  const rooms = [...savedRooms(lastKnownPlayer()?.id ?? ""), ...spares().map(({ room }) => room)];
  return cacheGameList(rooms.map(pathOf));
}

/** On a slow network such a game opens from the device, which holds it in the old language. */
export const preferNetwork = (): Promise<void> => cacheGameList([]);
