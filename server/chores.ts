import { addDays, DAY_MS } from "../lib/basics/dates";
import { dailiesOf } from "./rooms/daily";
import { HEARTBEAT_MS } from "./rooms/nodes";
import type { Site } from "./site";
import { sweep } from "./store/upkeep";

const NODES_KEPT_MS = 30 * DAY_MS;

/** Keeps the games' clock steady, and notes that this node is alive. */
export async function heartbeat({ clock, store, services: { nodes } }: Site): Promise<void> {
  await clock.keepSteady();
  const now = clock.now();
  await store.timekeeping.beat(nodes.id, now);
  if (store.log.hasOtherWriters) nodes.update(await store.timekeeping.heartbeats(), now);
}

/** Starts all that a site does by the clock, and gives the function that stops it. */
export function startChores(site: Site, eachSecond: () => void): () => void {
  const { rooms, store, services, calendar, clock, puzzles, renames, logger } = site;
  const timers: NodeJS.Timeout[] = [];

  /** Never twice at once, however slow. */
  function every(seconds: number, chore: () => unknown): void {
    const timer = setTimeout(() => {
      void Promise.resolve()
        .then(chore)
        .catch(services.onError)
        .finally(() => timers.includes(timer) && timer.refresh());
    }, 1000 * seconds);
    timers.push(timer.unref());
  }

  every(1, () => {
    rooms.tend();
    eachSecond();
  });
  // Finds what other nodes wrote without this node hearing of it.
  every(store.log.hasOtherWriters ? 2 : 10, async () => {
    const quiet = rooms.all
      .filter(({ connections }) => connections.length > 0)
      .filter(({ isBusy }) => !isBusy)
      .map(({ id, room }) => [id, room.seq] as const);
    const seqs = new Map(quiet);
    for (const id of await store.log.behind(quiet)) {
      const live = rooms.find(id);
      if (live && live.room.seq === seqs.get(id)) void live.catchUp();
    }
  });
  every(1, () => renames.catchUp());
  // A site that is alone and idle has no tabs to answer for, and spares its disk.
  every(HEARTBEAT_MS / 1000, () =>
    store.log.hasOtherWriters || rooms.all.length > 0 ? heartbeat(site) : clock.keepSteady(),
  );
  // So that midnight's crowd finds its puzzles ready.
  every(600, async () => {
    for (const daily of dailiesOf(addDays(calendar.today(), 1))) await puzzles.daily(daily);
  });
  every(3600, async () => {
    await store.timekeeping.forgetNodes(clock.now() - NODES_KEPT_MS);
    const swept = await sweep(store.database, (id) => rooms.find(id) !== undefined);
    if (swept.rooms + swept.guests > 0) logger.info(swept, "swept away unused rooms and guests");
  });
  return () => timers.splice(0).forEach(clearTimeout);
}
