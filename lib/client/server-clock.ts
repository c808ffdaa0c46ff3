import type { Instant } from "../basics/time";

/** An answer that took longer says little about the time. */
const SLOWEST_ROUND_TRIP_MS = 2000;

/** The server's time as this page knows it. It runs on a steady timer, whatever the device's date says. */
export class ServerClock {
  #offset = 0;

  constructor(private readonly steady: () => number) {}

  readonly now = (): Instant => Math.round(this.steady() + this.#offset);

  set(time: Instant): void {
    this.#offset = time - this.steady();
  }

  /** Something has happened at this time, so it can't be any earlier. */
  reach(time: Instant): void {
    if (time > this.now()) this.set(time);
  }

  /** Asks the time, and allows for the answer's way back. */
  measure(ask: (answer: (time: unknown) => void) => void): void {
    const asked = this.steady();
    ask((time) => {
      const roundTrip = this.steady() - asked;
      if (typeof time === "number" && roundTrip < SLOWEST_ROUND_TRIP_MS)
        this.set(time + roundTrip / 2);
    });
  }
}
