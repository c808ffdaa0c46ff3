import { type Instant, mergeSpans, type Span } from "../basics/time";
import type { Shown } from "../protocol/socket";
import { LIMITS } from "../room/limits";
import { type Stopwatch, withCounted } from "../room/time/stopwatch";

/** A page that hasn't run for this long has been asleep. */
const ASLEEP_MS = 30_000;

/** Merges two records of time shown. If their rounds differ, the later round wins. */
export function mergeShown(a: Shown, b: Shown): Shown {
  if (a.round !== b.round) return a.round > b.round ? a : b;
  return { round: a.round, spans: mergeSpans([...a.spans, ...b.spans]).slice(-LIMITS.spansShown) };
}

/** When this device has shown a round's board. The server is told, for the times that it couldn't see. */
export class TimeShown {
  /** The span that is still growing. */
  #open: Span | null = null;

  #closed: Shown = { round: 0, spans: [] };

  get all(): Shown {
    return mergeShown(this.#closed, {
      round: this.#closed.round,
      spans: this.#open ? [this.#open] : [],
    });
  }

  /** To be called whenever the board comes or goes, and every second or so. */
  update(round: number, isShown: boolean, now: Instant): void {
    // Another tab may have seen a later round than this one has.
    if (round < this.#closed.round) return;
    if (round > this.#closed.round) {
      this.#closed = { round, spans: [] };
      this.#open = null;
    }
    const open = this.#open;
    const goesOn = open !== null && now >= open[1] && now - open[1] < ASLEEP_MS;
    if (goesOn) this.#open = [open[0], now];
    if (!goesOn || !isShown) this.close();
    if (isShown) this.#open ??= [now, now];
  }

  /** Takes in what other pages on this device have shown. */
  adopt(shown: Shown): void {
    if (shown.round > this.#closed.round) this.#open = null;
    this.#closed = mergeShown(this.#closed, shown);
  }

  close(): void {
    this.#closed = this.all;
    this.#open = null;
  }

  /** A stopwatch as it will be once the server knows all this. */
  addTo(stopwatch: Stopwatch): Stopwatch {
    const starts = [stopwatch.runningSince, this.#open?.[0] ?? null].filter(
      (time) => time !== null,
    );
    return {
      ...withCounted(stopwatch, this.#closed.spans),
      runningSince: starts.length > 0 ? Math.min(...starts) : null,
    };
  }
}
