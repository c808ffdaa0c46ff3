import { SyncedClock } from "@/lib/basics/synced-clock";
import type { Instant } from "@/lib/basics/time";

/** The date and time that all of a site's nodes share. Games are timed by a `GameClock`. */
export interface WallClock {
  readonly now: () => Instant;
  /** Corrects `now`. False if the answer was too slow to use. */
  readonly sync: () => Promise<boolean>;
}

export const MACHINE_CLOCK: WallClock = {
  now: () => Date.now(),
  sync: () => Promise.resolve(true),
};

/** Nodes' clocks may disagree, so they all use the database's. */
export async function syncedWallClock(requestTime: () => Promise<Instant>): Promise<WallClock> {
  const clock = new SyncedClock(() => performance.now());
  async function sync(): Promise<boolean> {
    const onTime = clock.startSample();
    return onTime(await requestTime());
  }
  while (!(await sync()));
  return { now: clock.now, sync };
}
