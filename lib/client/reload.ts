const PAUSE_MS = 60_000;

/** Loads the page afresh, for its newer version. False if that has just been tried, and didn't help. */
export function reloadOnce(): boolean {
  try {
    const last = Number(sessionStorage.getItem("seedoku:reloaded-at"));
    if (Math.abs(Date.now() - last) < PAUSE_MS) return false;
    sessionStorage.setItem("seedoku:reloaded-at", String(Date.now()));
  } catch {
    // Without storage nothing would stop a loop.
    return false;
  }
  location.reload();
  return true;
}
