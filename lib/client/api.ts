import { Observable } from "../basics/observable";
import { Problem, type WireError } from "../protocol/errors";
import type { InputOf, ResponseOf, RouteName } from "../protocol/routes";
import { phrase } from "../words/words";
import { problemFrom } from "./error-messages";
import { setReachable } from "./network";

declare global {
  /** The answer to a sign-in that the page sent before this script had loaded. */
  var earlySession: Promise<Response | null> | undefined;
}

const TIMEOUT_MS = 15_000;

/** Goes up whenever cached responses may be out of date. */
export const cacheVersion = new Observable(0);
export const invalidateCache = (): void => cacheVersion.set(cacheVersion.get() + 1);

/** When the site's day ends, by `Date.now()`, which unlike a timer keeps running during sleep. */
export const dayEndsAt = new Observable(Infinity);

/** Invalidates the cache once when the day has ended. */
export function checkDayEnd(): void {
  if (Date.now() < dayEndsAt.get()) return;
  dayEndsAt.set(Infinity);
  invalidateCache();
}

function requestOf(
  name: RouteName,
  input: Readonly<Record<string, unknown>>,
): [url: string, init: RequestInit] {
  const [method, pattern] = name.split(" ");
  const inPath = (field: string): boolean => pattern.includes(`:${field}`);
  const path = pattern.replace(/:(\w+)/g, (_, field: string) =>
    encodeURIComponent(String(input[field])),
  );
  const rest = Object.entries(input).filter(
    ([field, value]) => value !== undefined && !inPath(field),
  );
  if (method === "POST")
    return [
      path,
      {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(Object.fromEntries(rest)),
      },
    ];
  const query = new URLSearchParams(
    rest.map(([field, value]) => [field, String(value)]),
  ).toString();
  return [query === "" ? path : `${path}?${query}`, { method }];
}

/** Calls the site's own API, with its cookie. Whatever goes wrong, it throws a `Problem` in a player's words. */
export async function fetchApi<Name extends RouteName>(
  name: Name,
  input: InputOf<Name>,
): Promise<ResponseOf<Name>> {
  const [url, init] = requestOf(name, input);
  // Deleting and exporting a long history take their time.
  const signal =
    init.method === "DELETE" || name === "GET /api/me/export"
      ? undefined
      : AbortSignal.timeout(TIMEOUT_MS);
  const askedAt = Date.now();
  const early =
    name === "POST /api/session" && init.body === "{}" ? globalThis.earlySession : undefined;
  if (early) globalThis.earlySession = undefined;
  const response = (await early) ?? (await fetch(url, { ...init, signal }).catch(() => null));
  const answer = (await response?.json().catch(() => null)) as
    { error?: Partial<WireError> } | null | undefined;
  // A proxy's error page means that the site was not reached.
  const wasReached = Boolean(answer && (response?.ok || answer.error?.code));
  setReachable(wasReached);
  if (!response || !wasReached)
    throw new Problem("unavailable", phrase("The site can’t be reached. Check your connection."));
  // Check first, since this response may already carry the next day's end.
  checkDayEnd();
  const endsIn = response.headers.get("x-day-ends-in");
  // Count from the request, since the device may have slept before the response came.
  if (endsIn !== null) dayEndsAt.set(askedAt + Number(endsIn));
  if (!response.ok) throw problemFrom(answer?.error as WireError);
  return answer as ResponseOf<Name>;
}
