import { clipSpans, type Instant, mergeSpans, type Span, totalDuration } from "../../basics/time";

/**
 * The time for which a player had the board on screen, minus pauses. It holds spans and not a sum, so that
 * a device's report can come late, twice, or overlap a friend's.
 */
export interface Stopwatch {
  readonly counted: readonly Span[];
  readonly runningSince: Instant | null;
  readonly pauses: readonly Span[];
  readonly pausedAt: Instant | null;
  /** The oldest spans are summed up, so that a long game's state stays small. */
  readonly summed: { readonly until: Instant; readonly ms: number };
}

export const STOPPED: Stopwatch = {
  counted: [],
  runningSince: null,
  pauses: [],
  pausedAt: null,
  summed: { until: 0, ms: 0 },
};

const SPANS_KEPT = 150;

const withOpenSpan = (
  spans: readonly Span[],
  since: Instant | null,
  to: Instant,
): readonly Span[] => (since === null ? spans : [...spans, [since, to]]);

/** When it has been running up to a time, paused or not, besides what is summed up. */
export const runningUntil = ({ counted, runningSince, summed }: Stopwatch, time: Instant): Span[] =>
  clipSpans(withOpenSpan(counted, runningSince, time), [summed.until, time]);

export function elapsedAt(stopwatch: Stopwatch, time: Instant): number {
  const { pauses, pausedAt, summed } = stopwatch;
  const running = runningUntil(stopwatch, time);
  const paused = withOpenSpan(pauses, pausedAt, time);
  return summed.ms + totalDuration([...running, ...paused]) - totalDuration(paused);
}

function compacted(stopwatch: Stopwatch): Stopwatch {
  const { counted, pauses } = stopwatch;
  const oldestKept = (spans: readonly Span[]): Instant => spans.at(-SPANS_KEPT)?.[0] ?? 0;
  const until = Math.max(oldestKept(counted), oldestKept(pauses));
  if (until <= stopwatch.summed.until) return stopwatch;
  return {
    ...stopwatch,
    counted: clipSpans(counted, [until, Infinity]),
    pauses: clipSpans(pauses, [until, Infinity]),
    summed: { until, ms: elapsedAt(stopwatch, until) },
  };
}

export const withCounted = (stopwatch: Stopwatch, spans: readonly Span[]): Stopwatch =>
  compacted({ ...stopwatch, counted: mergeSpans([...stopwatch.counted, ...spans]) });

export const stoppedAt = (stopwatch: Stopwatch, time: Instant): Stopwatch => ({
  ...withCounted(stopwatch, withOpenSpan([], stopwatch.runningSince, time)),
  runningSince: null,
});

export function resumedAt(stopwatch: Stopwatch, time: Instant): Stopwatch {
  const pauses = mergeSpans(withOpenSpan(stopwatch.pauses, stopwatch.pausedAt, time));
  return compacted({ ...stopwatch, pauses, pausedAt: null });
}
