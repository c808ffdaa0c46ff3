import useSWR, { mutate, type SWRConfiguration, unstable_serialize, useSWRConfig } from "swr";
import { retryLater } from "@/lib/basics/retry";
import { cacheVersion, checkDayEnd } from "@/lib/client/api";
import { api } from "@/lib/client/identity";
import { Problem } from "@/lib/protocol/errors";
import type { InputOf, ResponseOf, RouteName } from "@/lib/protocol/routes";
import { messageOf } from "../_ui/toast";

/* The one way in which pages fetch: a cache that knows when it is stale. */

export interface Query<Answer> {
  /** The latest answer, which stays through a failure. */
  readonly data?: Answer;
  /** With `keepPreviousData`: the answer is to an earlier question. */
  readonly isPrevious: boolean;
  readonly error?: string;
  /** Asks again, and gives the fresh answer if there is one. */
  readonly reload: () => Promise<Answer | undefined>;
  /** Takes an answer that came unasked. */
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
): Query<Answer> {
  const config = { ...(key?.[0] === "fixed" ? FIXED : LIVE), ...options };
  const { data, error, mutate: reload } = useSWR<Answer, unknown>(key, load, config);
  const { cache } = useSWRConfig();
  // A failure that will pass keeps what was shown. A refusal means that it is no longer so.
  const isRefused = error instanceof Problem && !error.wire.retry;
  return {
    data: isRefused ? undefined : data,
    isPrevious: data !== undefined && cache.get(unstable_serialize(key))?.data === undefined,
    error: error === undefined ? undefined : messageOf(error),
    reload: () => reload(),
    set: (answer) => void (answer && reload(answer, { revalidate: false })),
  };
}

/**
 * Asks the API, and again on focus, on reconnecting, after a change and at the site's midnight. What is
 * asked by POST is worked out from its input alone, and asked once. A null input asks nothing.
 */
export function useApi<Name extends RouteName>(
  name: Name,
  input: InputOf<Name> | null,
  options?: Options,
): Query<ResponseOf<Name>> {
  const kind = name.startsWith("GET") ? "live" : "fixed";
  return useQuery(input && [kind, name, input], () => api(name, input as InputOf<Name>), options);
}
