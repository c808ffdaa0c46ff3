import { useCallback, useSyncExternalStore } from "react";
import type { Observable } from "@/lib/basics/observable";

/** `initial` is what the server renders. */
export const useObservable = <Value>(source: Observable<Value>, initial: Value): Value =>
  useSyncExternalStore(source.subscribe, source.get, () => initial);

/** Reads something that changes with time, and renders again only when it has. */
export function usePolled<Value extends string | number | boolean | null>(
  read: () => Value,
  everyMs = 100,
): Value {
  const subscribe = useCallback(
    (look: () => void) => {
      const timer = setInterval(look, everyMs);
      return () => clearInterval(timer);
    },
    [everyMs],
  );
  return useSyncExternalStore(subscribe, read, read);
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

export const useIsHidden = (): boolean =>
  useSyncExternalStore(
    onVisibilityChange,
    () => document.hidden,
    () => false,
  );

/** The origin that others use to reach this site. On the host's own machine it differs from `location.origin`. */
export function siteOrigin(): string {
  const told = document.documentElement.dataset.publicOrigin ?? "";
  return told === "" ? location.origin : told;
}

const never = (): (() => void) => () => undefined;
/** Empty on the server. */
export const useOrigin = (): string => useSyncExternalStore(never, siteOrigin, () => "");
