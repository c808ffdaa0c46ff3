import { setImmediate, setTimeout } from "node:timers/promises";
import type { Commit, Outcome } from "../rooms/log";

interface Waiting {
  readonly commit: Commit;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * A transaction costs as much as dozens of rows, so they begin at least this far apart and carry
 * all that came meanwhile. On a quiet site nothing waits: the last one was long ago.
 */
const INTERVAL_MS = 20;
const MAX_BATCH = 1000;

/** Shares one transaction, and one flush to disk, between many rooms. */
export class GroupCommit {
  failedAt = -Infinity;
  readonly #waiting: Waiting[] = [];
  #isWriting = false;
  #restUntil = 0;

  constructor(private readonly write: (commits: readonly Commit[]) => Promise<Outcome>) {}

  commit(commit: Commit): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ commit, resolve, reject });
      if (!this.#isWriting) void this.#work();
    });
  }

  async #work(): Promise<void> {
    this.#isWriting = true;
    while (this.#waiting.length > 0) {
      const rest = this.#restUntil - performance.now();
      await (rest > 0 && this.#waiting.length < MAX_BATCH ? setTimeout(rest) : setImmediate());
      this.#restUntil = performance.now() + INTERVAL_MS;
      // In one order everywhere, so that two nodes' batches can't deadlock.
      await this.#settle(
        this.#waiting.splice(0, MAX_BATCH).sort((a, b) => (a.commit.id < b.commit.id ? -1 : 1)),
      );
    }
    this.#isWriting = false;
  }

  /** A room that lost to another node must not fail the rest, so such a batch is halved. */
  async #settle(batch: readonly Waiting[]): Promise<void> {
    try {
      const outcome = await this.write(batch.map(({ commit }) => commit));
      if (outcome === "committed" || batch.length === 1) {
        for (const { resolve } of batch) resolve(outcome);
        return;
      }
      const half = Math.floor(batch.length / 2);
      await this.#settle(batch.slice(0, half));
      await this.#settle(batch.slice(half));
    } catch (error) {
      this.failedAt = performance.now();
      for (const { reject } of batch) reject(error);
    }
  }
}
