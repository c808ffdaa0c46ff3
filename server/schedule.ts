import { addDays, DAY_MS } from "@/lib/basics/dates";
import { dailyKeysOf } from "@/lib/room/daily";
import { cleanUpUnused } from "./players/cleanup";
import { HEARTBEAT_MS } from "./rooms/connections/nodes";
import type { LiveRoom } from "./rooms/live-room";
import type { Cluster } from "./runtime/cluster";
import type { Site } from "./site";
import type { LeaderboardSubscribers } from "./socket/leaderboard-socket";

const NODES_KEPT_MS = 30 * DAY_MS;

/** Syncs the game clock, and records that this node is alive. */
export async function heartbeat({ clock, store, nodes }: Site): Promise<void> {
  await clock.sync();
  const now = clock.now();
  await store.clocks.saveHeartbeat(nodes.id, now);
  if (nodes.hasOtherWriters) nodes.update(await store.clocks.heartbeats(), now);
}

/** Finds what other nodes wrote in these rooms without this node hearing of it. */
async function catchUp({ rooms, store }: Site, among: readonly LiveRoom[]): Promise<void> {
  const quiet = among
    .filter(({ connections, isBusy }) => connections.length > 0 && !isBusy)
    .map(({ id, room }) => [id, room.seq] as const);
  if (quiet.length === 0) return;
  const seqs = new Map(quiet);
  for (const id of await store.events.findOutdated(quiet)) {
    const live = rooms.find(id);
    if (live && live.room.seq === seqs.get(id)) void live.catchUp();
  }
}

/** Starts the site's periodic tasks. Returns the function that stops them. */
export function startScheduledTasks(
  site: Site,
  subscribers: LeaderboardSubscribers,
  cluster?: Cluster,
): () => void {
  const { rooms, store, nodes, calendar, clock, puzzles, logger } = site;
  const { hasOtherWriters } = nodes;
  const timers = new Set<NodeJS.Timeout>();

  /** A task never overlaps itself, however slow it is. */
  function every(seconds: number, task: () => unknown, firstAfter = seconds): void {
    const timer = setTimeout(() => {
      void Promise.resolve()
        .then(task)
        .catch(site.onError)
        .finally(() => timers.delete(timer) && every(seconds, task));
    }, 1000 * firstAfter);
    timers.add(timer.unref());
  }

  every(1, () => rooms.tick());
  every(1, () => rooms.all.some(({ isInUse }) => isInUse) && site.wake());
  every(1, () => site.changeFeed.poll());
  if (hasOtherWriters) {
    every(2, () => catchUp(site, rooms.all));
    // Without Redis, poll the database, and much more often.
    every(0.1, async () => {
      if (cluster?.isUp) return;
      const shared = rooms.all.filter(({ room }) => nodes.hasRemoteTabs(room));
      await catchUp(site, shared);
    });
    every(2, () => {
      if (!cluster?.isUp) subscribers.markChanged("all");
    });
  }
  // A single idle node has no tabs to date, so it skips the write.
  every(HEARTBEAT_MS / 1000, () =>
    hasOtherWriters || rooms.all.length > 0 ? heartbeat(site) : clock.sync(),
  );
  every(10, () => site.health.scanLogs());
  every(60, () => site.deletions.resume());
  // Generate tomorrow's puzzles before midnight's rush.
  every(600, async () => {
    for (const daily of dailyKeysOf(addDays(calendar.today(), 1))) await puzzles.daily(daily);
  });
  every(3600, async () => {
    await store.clocks.deleteNodes(clock.now() - NODES_KEPT_MS);
    let mayHaveMore = true;
    while (mayHaveMore) mayHaveMore = await store.codes.deleteExpired(clock.now());
    const swept = await cleanUpUnused(site);
    if (swept.rooms + swept.guests > 0) logger.info(swept, "swept away unused rooms and guests");
  });
  // After a restart, those who were playing come back first.
  every(6 * 3600, () => site.packer.sweep(), 30);
  const backUp = (): unknown => site.backups?.ensure(calendar.today());
  // At once too, for a site that runs only for an evening.
  void backUp();
  every(3600, backUp);
  return () => {
    timers.forEach(clearTimeout);
    timers.clear();
  };
}
