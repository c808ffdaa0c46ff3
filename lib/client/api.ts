import { Observable } from "../basics/observable";
import { Problem, type WireError } from "../protocol/errors";
import type { InputOf, ResponseOf, RouteName } from "../protocol/routes";
import { problemFrom } from "./error-messages";
import { setReachable } from "./network";

const TIMEOUT_MS = 15_000;

/** Counts the moments at which anything fetched earlier may have become wrong. */
export const cacheVersion = new Observable(0);
export const invalidateCache = (): void => cacheVersion.set(cacheVersion.get() + 1);

/** When the site's day ends by this device's date, which unlike a timer runs on through sleep. */
export const dayEndsAt = new Observable(Infinity);

/** Notes, once, that the day has ended. */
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
  const response = await fetch(url, { ...init, signal }).catch(() => null);
  const answer = (await response?.json().catch(() => null)) as
    { error?: Partial<WireError> } | null | undefined;
  // A proxy's own error page is no answer from the site.
  const wasReached = Boolean(answer && (response?.ok || answer.error?.code));
  setReachable(wasReached);
  if (!response || !wasReached)
    throw new Problem("unavailable", "The site can’t be reached. Check your connection.");
  // Before this answer, which may be the new day's, replaces the old day's end.
  checkDayEnd();
  const endsIn = response.headers.get("x-day-ends-in");
  // Counted from the asking, since the device may have slept while the answer was on its way.
  if (endsIn !== null) dayEndsAt.set(askedAt + Number(endsIn));
  if (!response.ok) throw problemFrom(answer?.error as WireError);
  return answer as ResponseOf<Name>;
}
