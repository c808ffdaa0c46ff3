import type { Instant } from "../../lib/basics/time";

/** The date and time that all of a site's nodes share. Games are timed by a `GameClock`. */
export interface WallClock {
  readonly now: () => Instant;
  /** Brings `now` back in step. False if the answer was too slow to go by. */
  readonly setClock: () => Promise<boolean>;
}

export const MACHINE_CLOCK: WallClock = {
  now: () => Date.now(),
  setClock: () => Promise.resolve(true),
};

/** Nodes' clocks may disagree, so they all keep the database's, by a steady timer of their own. */
export async function followClock(askTime: () => Promise<Instant>): Promise<WallClock> {
  let offset = 0;
  let slowest = Infinity;
  async function setClock(): Promise<boolean> {
    const asked = performance.now();
    const time = await askTime();
    const answered = performance.now();
    // A slow answer says little about the time. The bar rises until one passes.
    const isTrusted = answered - asked <= slowest;
    slowest = 2 * Math.max(5, Math.min(slowest, answered - asked));
    if (isTrusted) offset = time - (asked + answered) / 2;
    return isTrusted;
  }
  // The first answer includes connecting.
  await setClock();
  await setClock();
  return { now: () => Math.round(performance.now() + offset), setClock };
}
