import useSWR, { mutate, type SWRConfiguration, unstable_serialize, useSWRConfig } from "swr";
import { retryLater } from "@/lib/basics/retry";
import { cacheVersion, checkDayEnd } from "@/lib/client/api";
import { api } from "@/lib/client/identity";
import { Problem } from "@/lib/protocol/errors";
import type { InputOf, ResponseOf, RouteName } from "@/lib/protocol/routes";
import { messageOf } from "../_ui/toast";

/* The one way in which pages fetch: a cache that knows when it is stale. */

export interface ApiQuery<Answer> {
  /** The latest response. It stays through a failure. */
  readonly data?: Answer;
  /** With `keepPreviousData`: the data belongs to an earlier key. */
  readonly isPrevious: boolean;
  readonly isFetching: boolean;
  readonly error?: string;
  /** Fetches again, and returns the new data if that worked. */
  readonly reload: () => Promise<Answer | undefined>;
  /** Stores data that the server has pushed. */
  readonly set: (answer: Answer | undefined) => void;
}

const LIVE: SWRConfiguration = {
  dedupingInterval: 100,
  focusThrottleInterval: 0,
  onErrorRetry(error, _key, _config, retry, { retryCount }) {
    if (error instanceof Problem && !error.wire.retry) return;
    retryLater(() => void retry({ retryCount }), retryCount);
  },
};
/** For an answer that can't change, such as a puzzle's grade. */
const FIXED: SWRConfiguration = {
  ...LIVE,
  revalidateIfStale: false,
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
};

type Key = readonly [kind: "live" | "fixed", ...question: unknown[]];

if (typeof window !== "undefined") {
  cacheVersion.subscribe(() => void mutate((key) => (key as Key | undefined)?.[0] === "live"));
  setInterval(checkDayEnd, 1000);
}

interface Options {
  readonly keepPreviousData?: boolean;
  /** Fetches again this often, while the page is in view. */
  readonly refreshInterval?: number;
}

/** A null key fetches nothing. */
export function useQuery<Answer>(
  key: Key | null,
  load: () => Promise<Answer>,
  options?: Options,
): ApiQuery<Answer> {
  const config = { ...(key?.[0] === "fixed" ? FIXED : LIVE), ...options };
  const response = useSWR<Answer, unknown>(key, load, config);
  const { data, error, mutate: reload } = response;
  const { cache } = useSWRConfig();
  // A temporary failure keeps the old data. A refusal drops it.
  const isRefused = error instanceof Problem && !error.wire.retry;
  return {
    data: isRefused ? undefined : data,
    isPrevious: data !== undefined && cache.get(unstable_serialize(key))?.data === undefined,
    // A getter, since SWR renders again only for the fields that are read.
    get isFetching() {
      return response.isValidating;
    },
    error: error === undefined ? undefined : messageOf(error),
    reload: () => reload(),
    set: (answer) => void (answer && reload(answer, { revalidate: false })),
  };
}

/**
 * Fetches from the API, and again on focus, on reconnecting, after a change and at the site's midnight. A
 * POST depends only on its input, so it is fetched once. A null input fetches nothing.
 */
export function useApi<Name extends RouteName>(
  name: Name,
  input: InputOf<Name> | null,
  options?: Options,
): ApiQuery<ResponseOf<Name>> {
  const kind = name.startsWith("GET") ? "live" : "fixed";
  return useQuery(input && [kind, name, input], () => api(name, input as InputOf<Name>), options);
}
