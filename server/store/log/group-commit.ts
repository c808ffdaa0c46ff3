import type { Commit, CommitOutcome } from "../../log/room-log";
import { Throttle } from "../../runtime/throttle";

interface Waiting {
  readonly commit: Commit;
  readonly resolve: (outcome: CommitOutcome) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * A transaction costs as much as dozens of rows, so they begin at least this far apart and carry
 * all that came meanwhile. On a quiet site nothing waits: the last one was long ago.
 */
const INTERVAL_MS = 20;
/** A busy site waits longer, by this much for each event of the last batch. More moves then share each write to a socket too. */
const MS_PER_EVENT = 0.3;
const LONGEST_INTERVAL_MS = 50;
const MAX_BATCH = 1000;

const intervalAfter = (events: number): number =>
  Math.min(LONGEST_INTERVAL_MS, Math.max(INTERVAL_MS, MS_PER_EVENT * events));

/** Shares one transaction, and one flush to disk, between many rooms. */
export class GroupCommit {
  failedAt = -Infinity;
  readonly #waiting: Waiting[] = [];
  readonly #throttle = new Throttle(
    () => this.#writeBatch(),
    (tookMs, events = 0) => (this.#waiting.length < MAX_BATCH ? intervalAfter(events) - tookMs : 0),
  );

  constructor(private readonly write: (commits: readonly Commit[]) => Promise<CommitOutcome>) {}

  commit(commit: Commit): Promise<CommitOutcome> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ commit, resolve, reject });
      void this.#throttle.run();
    });
  }

  /** Gives the number of events in it. */
  async #writeBatch(): Promise<number> {
    const batch = this.#waiting.splice(0, MAX_BATCH);
    if (this.#waiting.length > 0) void this.#throttle.run();
    // Every node writes in the same order, so that two batches can't deadlock.
    await this.#settle(batch.sort((a, b) => (a.commit.id < b.commit.id ? -1 : 1)));
    return batch.reduce((sum, { commit }) => sum + commit.events.length, 0);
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
