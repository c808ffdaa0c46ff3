import useSWR, { mutate, type SWRConfiguration, unstable_serialize, useSWRConfig } from "swr";
import { checkDayEnd, staleness } from "@/lib/client/api";
import { api } from "@/lib/client/identity";
import { Problem } from "@/lib/protocol/errors";
import type { AnswerOf, InputOf, RouteName } from "@/lib/protocol/routes";
import { messageOf } from "../_ui/toast";

/* The one way in which pages fetch: a cache that knows when it is stale. */

const LONGEST_RETRY_MS = 5000;

export interface Loaded<Answer> {
  /** The latest answer, which stays through a failure. */
  readonly data?: Answer;
  /** With `keepPreviousData`: the answer is to an earlier question. */
  readonly isPrevious: boolean;
  readonly error?: string;
  /** Asks again, and gives the fresh answer if there is one. */
  readonly reload: () => Promise<Answer | undefined>;
  /** Takes an answer that came unasked. */
  readonly take: (answer: Answer | undefined) => void;
}

const LIVE: SWRConfiguration = {
  dedupingInterval: 100,
  focusThrottleInterval: 0,
  onErrorRetry(error, _key, _config, retry, { retryCount }) {
    if (error instanceof Problem && !error.wire.retry) return;
    setTimeout(() => void retry({ retryCount }), Math.min(LONGEST_RETRY_MS, 500 * 2 ** retryCount));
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
  staleness.subscribe(() => void mutate((key) => (key as Key | undefined)?.[0] === "live"));
  setInterval(checkDayEnd, 1000);
}

/** A null key asks nothing. */
export function useLoaded<Answer>(
  key: Key | null,
  load: () => Promise<Answer>,
  { keepPreviousData = false } = {},
): Loaded<Answer> {
  const config = { ...(key?.[0] === "fixed" ? FIXED : LIVE), keepPreviousData };
  const { data, error, mutate: reload } = useSWR<Answer, unknown>(key, load, config);
  const { cache } = useSWRConfig();
  // A failure that will pass keeps what was shown. A refusal means that it is no longer so.
  const isRefused = error instanceof Problem && !error.wire.retry;
  return {
    data: isRefused ? undefined : data,
    isPrevious: data !== undefined && cache.get(unstable_serialize(key))?.data === undefined,
    error: error === undefined ? undefined : messageOf(error),
    reload: () => reload(),
    take: (answer) => void (answer && reload(answer, { revalidate: false })),
  };
}

/**
 * Asks the API, and again on focus, on reconnecting, after a change and at the site's midnight. What is
 * asked by POST is worked out from its input alone, and asked once. A null input asks nothing.
 */
export function useApi<Name extends RouteName>(
  name: Name,
  input: InputOf<Name> | null,
  options?: { keepPreviousData: boolean },
): Loaded<AnswerOf<Name>> {
  const kind = name.startsWith("GET") ? "live" : "fixed";
  return useLoaded(input && [kind, name, input], () => api(name, input as InputOf<Name>), options);
}
