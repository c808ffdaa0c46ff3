/** Does something at once when asked; or, if it is resting from the last time, once when that rest is over. */
export class Throttle {
  #isResting = false;
  #isWanted = false;

  /** `act` gives the milliseconds of rest that it has earned. */
  constructor(private readonly act: () => number) {}

  request(): void {
    this.#isWanted = true;
    while (this.#isWanted && !this.#isResting) {
      this.#isWanted = false;
      this.#isResting = true;
      const restMs = this.act();
      if (restMs > 0) setTimeout(() => this.#wake(), restMs).unref();
      else this.#isResting = false;
    }
  }

  #wake(): void {
    this.#isResting = false;
    if (this.#isWanted) this.request();
  }
}
