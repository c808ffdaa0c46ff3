import { SyncedClock } from "@/lib/basics/synced-clock";
import type { Instant } from "@/lib/basics/time";
import type { WallClock } from "./wall-clock";

/** The wall clock may drift this far between two syncs. More means that somebody has set it. */
const STEP_MS = 250;

interface ClockStore {
  readonly wallClock: WallClock;
  readonly clocks: {
    offset(): Promise<number>;
    saveOffset(ms: number): Promise<void>;
    heartbeats(): Promise<ReadonlyMap<string, Instant>>;
  };
}

/**
 * The time that games are played by. It follows the wall clock, but doesn't jump when that is set back
 * or forward. The difference is stored, so that restarts and other nodes agree.
 */
export class GameClock {
  readonly now: () => Instant;
  /** Game time minus wall time, as last read or stored. */
  #offset = 0;

  private constructor(
    private readonly store: ClockStore,
    private readonly clock: SyncedClock,
  ) {
    this.now = clock.now;
  }

  /** `steady` is a timer that nobody can set, such as `performance.now`. */
  static async start(store: ClockStore, steady: () => number): Promise<GameClock> {
    const clock = new GameClock(store, new SyncedClock(steady));
    const heartbeats = await store.clocks.heartbeats();
    clock.#setOffset(await store.clocks.offset());
    // Heartbeats from the future mean that the wall clock was set back while the site was down.
    const lostMs = [...heartbeats.values()].reduce((a, b) => Math.max(a, b), 0) - clock.now();
    if (lostMs > STEP_MS) {
      await store.clocks.saveOffset(clock.#offset + lostMs);
      clock.#setOffset(clock.#offset + lostMs);
    }
    return clock;
  }

  /** Call this every few seconds. */
  async sync(): Promise<void> {
    const { wallClock, clocks } = this.store;
    const stored = await clocks.offset();
    if (!(await wallClock.sync())) return;
    const offset = this.now() - wallClock.now();
    const hasStepped = Math.abs(offset - stored) > STEP_MS;
    // If the stored offset has changed, another node saw the step first.
    if (!hasStepped || stored !== this.#offset) return this.#setOffset(stored);
    await clocks.saveOffset(offset);
    this.#offset = offset;
  }

  #setOffset(offset: number): void {
    this.#offset = offset;
    this.clock.set(this.store.wallClock.now() + offset);
  }
}
