import { tabStorage } from "./storage";

const PAUSE_MS = 60_000;

/** Loads the page afresh, for its newer version. False if that has just been tried, and didn't help. */
export function reloadOnce(): boolean {
  const last = Number(tabStorage.load("reloaded-at"));
  // Without storage, nothing would stop a loop.
  if (Math.abs(Date.now() - last) < PAUSE_MS || !tabStorage.save("reloaded-at", Date.now()))
    return false;
  location.reload();
  return true;
}
