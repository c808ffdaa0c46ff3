import { setImmediate, setTimeout } from "node:timers/promises";

/** Runs a task on request: one run at a time, with a pause after each. Requests that come meanwhile share the next run. */
export class Throttle<Result> {
  #next: Promise<Result> | null = null;
  #ready: Promise<unknown> = Promise.resolve();

  /** `pauseMs` gets the last run's length, and its result unless it failed. */
  constructor(
    private readonly task: () => Result | Promise<Result>,
    private readonly pauseMs: (tookMs: number, result?: Result) => number,
  ) {}

  /** The run begins after this call, so its result is never stale. */
  run(): Promise<Result> {
    if (this.#next) return this.#next;
    let began = 0;
    const next = this.#ready.then(async () => {
      await setImmediate();
      this.#next = null;
      began = performance.now();
      return this.task();
    });
    const pause = async (result?: Result): Promise<void> => {
      const ms = this.pauseMs(performance.now() - began, result);
      if (ms > 0) await setTimeout(ms);
    };
    this.#ready = next.then(pause, () => pause());
    return (this.#next = next);
  }
}
