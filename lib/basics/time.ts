/** Milliseconds since 1970, by the server's clock. */
export type Instant = number;

/** 4:07, or 1:04:07. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number): string => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export type Span = readonly [from: Instant, to: Instant];

/** Sorts the spans, joins those that overlap and drops empty ones. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const [from, to] of spans.toSorted(([a], [b]) => a - b)) {
    if (to <= from) continue;
    const last = result.at(-1);
    if (last && from <= last[1]) result[result.length - 1] = [last[0], Math.max(last[1], to)];
    else result.push([from, to]);
  }
  return result;
}

/** The parts of these spans that lie inside another. */
export const clipSpans = (spans: readonly Span[], [start, end]: Span): Span[] =>
  mergeSpans(spans.map(([from, to]) => [Math.max(from, start), Math.min(to, end)]));

/** Time that several spans share counts once. */
export const totalDuration = (spans: readonly Span[]): number =>
  mergeSpans(spans).reduce((sum, [from, to]) => sum + to - from, 0);
