import { useSearchParams } from "next/navigation";
import { useEffect, useRef, useState } from "react";

/* State that should survive Back, a reload or a shared link is kept in the URL's query. */

type Changes = Readonly<Record<string, string | null>>;

/** Browsers limit how often the address may change. */
const SETTLE_MS = 150;

function write(changes: Changes, { isNewPage = false } = {}): string {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) query.delete(name);
    else query.set(name, value);
  }
  const text = query.toString();
  history[isNewPage ? "pushState" : "replaceState"](
    null,
    "",
    location.pathname + (text && `?${text}`),
  );
  return text;
}

interface UrlState {
  readonly get: (name: string) => string | null;
  /** The value if it is one of these options, or else the fallback. */
  readonly pick: <Value extends string>(
    name: string,
    options: readonly Value[] | Readonly<Record<Value, unknown>>,
    fallback: NoInfer<Value>,
  ) => Value;
  readonly count: (name: string) => number | null;
  /** Null removes a parameter. `isNewPage` adds a history entry. */
  readonly set: (changes: Changes, options?: { isNewPage: boolean }) => void;
}

export function useUrlState(): UrlState {
  const routed = useSearchParams().toString();
  // The router sees a change only a moment later, and a control must show it at once.
  const [shown, setShown] = useState({ routed, text: routed });
  if (shown.routed !== routed) setShown({ routed, text: routed });
  const query = new URLSearchParams(shown.text);
  return {
    get: (name) => query.get(name),
    pick: (name, options, fallback) =>
      ((Array.isArray(options) ? (options as string[]) : Object.keys(options)).find(
        (each) => each === query.get(name),
      ) ?? fallback) as typeof fallback,
    count: (name) => (/^\d{1,9}$/.test(query.get(name) ?? "") ? Number(query.get(name)) : null),
    set: (changes, options) => setShown({ routed, text: write(changes, options) }),
  };
}

/** A playback position. It changes too fast for the URL, which is updated when it stops or the page may be left. */
export function usePosition(name: string, initial: number): [number, (position: number) => void] {
  const url = useUrlState();
  const [moved, setMoved] = useState<number | null>(null);
  const unwritten = useRef<number | null>(null);
  useEffect(() => {
    const note = (): void => {
      if (unwritten.current !== null) write({ [name]: String(Math.floor(unwritten.current)) });
      unwritten.current = null;
    };
    const timer = setTimeout(note, SETTLE_MS);
    const stop = new AbortController();
    // Before a click, which may leave the page; and after it, which may have moved the position.
    addEventListener("click", note, { capture: true, signal: stop.signal });
    addEventListener("click", note, { signal: stop.signal });
    addEventListener("beforeunload", note, { signal: stop.signal });
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [name, moved]);
  const seek = (position: number): void => {
    unwritten.current = position;
    setMoved(position);
  };
  return [moved ?? url.count(name) ?? initial, seek];
}
