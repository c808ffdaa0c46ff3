import type { Instant } from "./time";

/** Another clock's time, kept as an offset from a steady timer such as `performance.now`. */
export class SyncedClock {
  #offset = 0;
  #allowedMs: number;

  /** The longest round trip that a sample may take adapts to the connection, within `roundTripMs`. */
  constructor(
    private readonly steady: () => number,
    private readonly roundTripMs = { min: 10, max: Infinity },
  ) {
    this.#allowedMs = roundTripMs.min;
  }

  readonly now = (): Instant => Math.round(this.steady() + this.#offset);

  set(time: Instant): void {
    this.#offset = time - this.steady();
  }

  /** Something has happened at this time, so it can't be any earlier. */
  advanceTo(time: Instant): void {
    if (time > this.now()) this.set(time);
  }

  /**
   * Call this when requesting the time, and call its result with the response. That returns false if the
   * response was too slow to use.
   */
  startSample(): (time: Instant) => boolean {
    const askedAt = this.steady();
    return (time) => {
      const roundTrip = this.steady() - askedAt;
      const isUsable = roundTrip < this.#allowedMs;
      if (isUsable) this.set(time + roundTrip / 2);
      // Double the allowed round trip after each rejected sample.
      const { min, max } = this.roundTripMs;
      this.#allowedMs = Math.max(min, Math.min(max, 2 * Math.min(this.#allowedMs, roundTrip)));
      return isUsable;
    };
  }
}
