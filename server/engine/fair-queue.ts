import { LRUCache } from "lru-cache";
import { Problem } from "@/lib/protocol/errors";

const USE_REMEMBERED_MS = 60_000;

interface Waiter {
  readonly begin: () => void;
  readonly refuse: (problem: Problem) => void;
}

/**
 * Runs one job at a time. The owner who has used the least time lately goes next, so that no flood blocks
 * the others.
 */
export class FairQueue {
  readonly #waiting = new Map<string, Waiter[]>();
  readonly #usedMs = new LRUCache<string, number>({
    max: 10_000,
    ttl: USE_REMEMBERED_MS,
    noUpdateTTL: true,
  });
  #isBusy = false;

  constructor(private readonly limit: number) {}

  get waiting(): number {
    return [...this.#waiting.values()].reduce((sum, turns) => sum + turns.length, 0);
  }

  async run<Answer>(owner: string, work: () => Promise<Answer>): Promise<Answer> {
    await this.#turnOf(owner);
    const began = performance.now();
    try {
      return await work();
    } finally {
      this.#usedMs.set(owner, this.#usedBy(owner) + performance.now() - began);
      this.#isBusy = false;
      this.#beginNext();
    }
  }

  #turnOf(owner: string): Promise<void> {
    return new Promise((begin, refuse) => {
      this.#waiting.set(owner, [...(this.#waiting.get(owner) ?? []), { begin, refuse }]);
      if (this.waiting > this.limit) this.#refuseOne();
      if (!this.#isBusy) this.#beginNext();
    });
  }

  #usedBy(owner: string): number {
    return this.#usedMs.get(owner) ?? 0;
  }

  #beginNext(): void {
    const next = [...this.#waiting.keys()].sort((a, b) => this.#usedBy(a) - this.#usedBy(b)).at(0);
    if (next === undefined) return;
    this.#isBusy = true;
    this.#take(next, 0).begin();
  }

  /** Refuses the newest job of the owner with the most waiting. */
  #refuseOne(): void {
    const [owner] = [...this.#waiting].reduce((most, each) =>
      each[1].length >= most[1].length ? each : most,
    );
    const message = `The solver already has ${this.limit} requests waiting. Try again in a moment.`;
    this.#take(owner, -1).refuse(new Problem("rate-limited", message));
  }

  #take(owner: string, index: number): Waiter {
    const turns = this.#waiting.get(owner) ?? [];
    const [turn] = turns.splice(index, 1);
    if (turns.length === 0) this.#waiting.delete(owner);
    return turn;
  }
}
