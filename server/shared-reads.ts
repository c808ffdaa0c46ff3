import { setImmediate, setTimeout } from "node:timers/promises";

/** After a read comes a rest of this many times its length, so no crowd gets more than a share of the reader. */
const REST_FACTOR = 6;
const LONGEST_REST_MS = 1000;

/**
 * Lets all who want the same thing share one read of it. The read begins after each of them has asked, so
 * unlike a cache's its answer is never stale.
 */
export class SharedReads<Answer> {
  readonly #next = new Map<string, { askers: Set<string>; answer: Promise<Answer> }>();
  readonly #resting = new Map<string, Promise<unknown>>();

  /** `read` is told who has asked, where they have a name. */
  ask(
    key: string,
    asker: string | undefined,
    read: (askers: string[]) => Promise<Answer>,
  ): Promise<Answer> {
    let next = this.#next.get(key);
    if (!next) {
      const askers = new Set<string>();
      next = { askers, answer: this.#inTurn(key, () => read([...askers])) };
      this.#next.set(key, next);
    }
    if (asker !== undefined) next.askers.add(asker);
    return next.answer;
  }

  async #inTurn(key: string, read: () => Promise<Answer>): Promise<Answer> {
    await (this.#resting.get(key) ?? setImmediate());
    this.#next.delete(key);
    const began = performance.now();
    const answer = read();
    const rest = Promise.allSettled([answer])
      .then(() => setTimeout(Math.min(LONGEST_REST_MS, REST_FACTOR * (performance.now() - began))))
      .then(() => this.#resting.delete(key));
    this.#resting.set(key, rest);
    return answer;
  }
}
