import { setTimeout as rest } from "node:timers/promises";
import { addDays, DAY_MS } from "../lib/basics/dates";
import type { Cluster } from "./cluster";
import { dailiesOf } from "./rooms/daily";
import type { LiveRoom } from "./rooms/live-room";
import { HEARTBEAT_MS } from "./rooms/nodes";
import type { Site } from "./site";
import type { LeaderboardFollowers } from "./socket/leaderboard-socket";
import { sweep } from "./sweep";

const NODES_KEPT_MS = 30 * DAY_MS;

/** Keeps the games' clock steady, and notes that this node is alive. */
export async function heartbeat({ clock, store, services: { nodes, log } }: Site): Promise<void> {
  await clock.keepSteady();
  const now = clock.now();
  await store.timekeeping.beat(nodes.id, now);
  if (log.hasOtherWriters) nodes.update(await store.timekeeping.heartbeats(), now);
}

/** Finds what other nodes wrote in these rooms without this node hearing of it. */
async function catchUp({ rooms, store }: Site, among: readonly LiveRoom[]): Promise<void> {
  const quiet = among
    .filter(({ connections, isBusy }) => connections.length > 0 && !isBusy)
    .map(({ id, room }) => [id, room.seq] as const);
  if (quiet.length === 0) return;
  const seqs = new Map(quiet);
  for (const id of await store.events.behind(quiet)) {
    const live = rooms.find(id);
    if (live && live.room.seq === seqs.get(id)) void live.catchUp();
  }
}

/** Starts all that a site does by the clock, and gives the function that stops it. */
export function startChores(
  site: Site,
  followers: LeaderboardFollowers,
  cluster?: Cluster,
): () => void {
  const { rooms, store, services, calendar, clock, puzzles, renames, logger } = site;
  const { hasOtherWriters } = services.log;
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

  every(1, () => rooms.tend());
  every(1, () => renames.catchUp());
  every(1, () => site.signOuts.catchUp());
  every(1, () => site.effects.catchUp());
  every(0.5, () => {
    const topics = site.changes.take();
    cluster?.announce(topics);
    followers.noteChanged(topics);
  });
  every(0.5, async () => {
    const restMs = await followers.tell();
    await rest(restMs, undefined, { ref: false });
  });
  if (hasOtherWriters) {
    every(2, () => catchUp(site, rooms.all));
    // Without Redis nothing is heard of other nodes, so the database is asked, and much more often.
    every(0.1, async () => {
      if (cluster?.isUp) return;
      const shared = rooms.all.filter(({ room }) => services.nodes.shares(room));
      await catchUp(site, shared);
    });
    every(2, () => {
      if (!cluster?.isUp) followers.noteChanged("all");
    });
  }
  // A site that is alone and idle has no tabs to answer for, and spares its disk.
  every(HEARTBEAT_MS / 1000, () =>
    hasOtherWriters || rooms.all.length > 0 ? heartbeat(site) : clock.keepSteady(),
  );
  every(10, () => site.health.readOn());
  every(60, () => site.deletions.resume());
  // So that midnight's crowd finds its puzzles ready.
  every(600, async () => {
    for (const daily of dailiesOf(addDays(calendar.today(), 1))) await puzzles.daily(daily);
  });
  every(3600, async () => {
    await store.timekeeping.forgetNodes(clock.now() - NODES_KEPT_MS);
    let mayHaveMore = true;
    while (mayHaveMore) mayHaveMore = await store.codes.dropLapsed(clock.now());
    const swept = await sweep(site);
    if (swept.rooms + swept.guests > 0) logger.info(swept, "swept away unused rooms and guests");
  });
  const backUp = (): unknown => site.backups?.ensure(calendar.today());
  // At once too, for a site that runs only for an evening.
  void backUp();
  every(3600, backUp);
  return () => timers.splice(0).forEach(clearTimeout);
}
