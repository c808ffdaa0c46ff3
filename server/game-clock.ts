import type { Instant } from "../lib/basics/time";
import type { Store } from "./store/store";

/** The wall clock may wander this far between two looks. More is a step. */
const STEP_MS = 250;

/**
 * The time that games are played by. It follows the wall clock, but when that is set back or forward
 * it runs on undisturbed, and the difference is stored so that a restart and other nodes agree.
 */
export class GameClock {
  /** The games' time, less the steady timer's. */
  #base = 0;
  /** The games' time, less the wall clock's, as last read or stored. */
  #offset = 0;

  private constructor(
    private readonly store: Pick<Store, "timekeeping" | "wallClock">,
    private readonly steady: () => number,
  ) {}

  /** `steady` is a timer that nobody can set, such as `performance.now`. */
  static async start(store: GameClock["store"], steady: () => number): Promise<GameClock> {
    const clock = new GameClock(store, steady);
    const heartbeats = await store.timekeeping.heartbeats();
    clock.#follow(await store.timekeeping.offset());
    // A wall clock that went back while the site was down shows in heartbeats from the future.
    const lostMs = [...heartbeats.values()].reduce((a, b) => Math.max(a, b), 0) - clock.now();
    if (lostMs > STEP_MS) {
      await store.timekeeping.saveOffset(clock.#offset + lostMs);
      clock.#follow(clock.#offset + lostMs);
    }
    return clock;
  }

  readonly now = (): Instant => Math.round(this.steady() + this.#base);

  /** To be called every few seconds. */
  async keepSteady(): Promise<void> {
    const { wallClock, timekeeping } = this.store;
    const stored = await timekeeping.offset();
    if (!(await wallClock.setClock())) return;
    const offset = this.now() - wallClock.now();
    const hasStepped = Math.abs(offset - stored) > STEP_MS;
    // A stored offset that has changed is the word of a node that saw the step first.
    if (!hasStepped || stored !== this.#offset) return this.#follow(stored);
    await timekeeping.saveOffset(offset);
    this.#offset = offset;
  }

  #follow(offset: number): void {
    this.#offset = offset;
    this.#base = this.store.wallClock.now() + offset - this.steady();
  }
}
