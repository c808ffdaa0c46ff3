import { useCallback, useEffect, useState, useSyncExternalStore } from "react";
import { api, messageOf } from "@/lib/client/api";
import { signIn } from "@/lib/client/identity";
import type { Observable } from "@/lib/client/observable";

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

const never = (): (() => void) => () => undefined;
export const useOrigin = (): string =>
  useSyncExternalStore(
    never,
    () => location.origin,
    () => "",
  );

export interface Loaded<Answer> {
  readonly data?: Answer;
  readonly error?: string;
  /** Keeps what it has on show meanwhile. */
  readonly reload: () => void;
}

/** Asks the API, and again when the question changes. A null path asks nothing. */
export function useApi<Answer>(path: string | null, body?: object): Loaded<Answer> {
  const question = JSON.stringify([path, body]);
  const [answered, setAnswered] = useState<{ question: string; data?: Answer; error?: string }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const [asked, sent] = JSON.parse(question) as [string | null, object | null];
    if (asked === null) return;
    let isWanted = true;
    signIn()
      .then(() => api<Answer>(asked, sent ?? undefined))
      .then(
        (data) => isWanted && setAnswered({ question, data }),
        (error: unknown) => isWanted && setAnswered({ question, error: messageOf(error) }),
      );
    return () => void (isWanted = false);
  }, [question, attempt]);
  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  return { ...(answered?.question === question && answered), reload };
}
