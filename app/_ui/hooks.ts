import {
  useCallback,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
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

/** A ref that keeps its element's height in a CSS variable of the page. */
export const heightIn =
  (variable: string) =>
  (element: HTMLElement): (() => void) => {
    const { style } = document.documentElement;
    const measure = (): void => style.setProperty(variable, `${element.offsetHeight}px`);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  };

/** Something that is on show for a moment. Showing another replaces it, and starts the moment again. */
export function useMoment<Value>(ms: number): [Value | null, (value: Value) => void] {
  const [value, show] = useState<Value | null>(null);
  useEffect(() => {
    const timer = value === null ? undefined : setTimeout(() => show(null), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return [value, show];
}

/** Calls `act` when a value has changed, and not for its first. */
export function useOnChange<Value>(value: Value, act: (before: Value) => void): void {
  const last = useRef(value);
  const onChange = useEffectEvent(act);
  useEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) onChange(before);
  }, [value]);
}
