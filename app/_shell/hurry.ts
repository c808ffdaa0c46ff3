/**
 * Gets an invitation to its room sooner on a slow network. It signs in while the scripts download, and a newcomer's
 * fonts wait until the room has answered. The layout inlines this function's source, so it can import nothing.
 */
export function hurryInvitation(): void {
  if (!/^\/(race|coop)\/.+\/./.test(location.pathname)) return;
  const root = document.documentElement;
  root.toggleAttribute("data-hurried", !root.hasAttribute("data-returning"));
  const asking = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
  // An old browser stops here, and is told that it is too old.
  // eslint-disable-next-line no-restricted-globals -- No other script has loaded yet.
  globalThis.earlySession = fetch("/api/session", {
    ...asking,
    signal: AbortSignal.timeout(15_000),
  }).catch(() => null);
}
