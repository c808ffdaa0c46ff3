import { setImmediate, setTimeout } from "node:timers/promises";
import type { Commit, Outcome } from "../rooms/log";

interface Waiting {
  readonly commit: Commit;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * A transaction costs as much as dozens of rows, so they begin some way apart and carry all that came
 * meanwhile: the further apart, the busier the site. On a quiet one nothing waits: the last was long ago.
 */
const intervalMs = (eventsPerMs: number): number => Math.min(40, Math.max(8, 8 * eventsPerMs));
const MAX_BATCH = 1000;

/** Shares one transaction, and one flush to disk, between many rooms. */
export class GroupCommit {
  failedAt = -Infinity;
  readonly #waiting: Waiting[] = [];
  #writing = false;
  #beganAt = 0;
  #restUntil = 0;

  constructor(private readonly write: (commits: readonly Commit[]) => Promise<Outcome>) {}

  commit(commit: Commit): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ commit, resolve, reject });
      if (!this.#writing) void this.#work();
    });
  }

  async #work(): Promise<void> {
    this.#writing = true;
    while (this.#waiting.length > 0) {
      const rest = this.#restUntil - performance.now();
      await (rest > 0 && this.#waiting.length < MAX_BATCH ? setTimeout(rest) : setImmediate());
      // In one order everywhere, so that two nodes' batches can't deadlock.
      const batch = this.#waiting
        .splice(0, MAX_BATCH)
        .sort((a, b) => (a.commit.id < b.commit.id ? -1 : 1));
      const [now, events] = [
        performance.now(),
        batch.reduce((sum, { commit }) => sum + commit.events.length, 0),
      ];
      this.#restUntil = now + intervalMs(events / Math.max(1, now - this.#beganAt));
      this.#beganAt = now;
      await this.#settle(batch);
    }
    this.#writing = false;
  }

  /** A room that lost to another node must not fail the rest, so such a batch is halved. */
  async #settle(batch: readonly Waiting[]): Promise<void> {
    try {
      const outcome = await this.write(batch.map(({ commit }) => commit));
      if (outcome === "committed" || batch.length === 1) {
        for (const { resolve } of batch) resolve(outcome);
        return;
      }
      await this.#settle(batch.slice(0, batch.length >> 1));
      await this.#settle(batch.slice(batch.length >> 1));
    } catch (error) {
      this.failedAt = performance.now();
      for (const { reject } of batch) reject(error);
    }
  }
}
