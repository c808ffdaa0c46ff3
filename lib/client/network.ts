const PROBE_MS = 2500;

let hasFailed = false;

/** Call this after each attempt to reach the server. */
export function setReachable(wasReached: boolean): void {
  hasFailed = !wasReached;
}

export const mayBeOffline = (): boolean => hasFailed || !navigator.onLine;

export async function canReachSite(): Promise<boolean> {
  const asked = fetch("/healthz", { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) });
  setReachable(
    await asked.then(
      ({ ok }) => ok,
      () => false,
    ),
  );
  return !hasFailed;
}
