import { useEffect, useEffectEvent } from "react";

/** Takes the secret out of an address that ends in `#key=`, now and whenever its fragment changes. Null if it has none. */
export function useKeyInLink(onKey: (key: string | null) => void): void {
  const tell = useEffectEvent(onKey);
  useEffect(() => {
    function take(): void {
      const key = /^#key=([\w-]*)/.exec(location.hash)?.[1] ?? null;
      // So that it stays in no history, and is not passed on with the page.
      if (key !== null) history.replaceState(null, "", location.pathname);
      tell(key);
    }
    // Deferred, since the router notices URL changes only after its own effects have run.
    const timer = setTimeout(take);
    addEventListener("hashchange", take);
    return () => {
      clearTimeout(timer);
      removeEventListener("hashchange", take);
    };
  }, []);
}
