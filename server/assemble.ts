import type { Redis } from "ioredis";
import type { Logger } from "pino";
import { drawCode, secureDice } from "../lib/basics/codes";
import { Callers } from "./callers";
import { Changes, dailyTopic } from "./changes";
import type { Config } from "./config";
import { Pool } from "./engine/pool";
import { GameClock } from "./game-clock";
import { Renames } from "./identity";
import { Limiter } from "./limiter";
import { Metrics } from "./metrics";
import { openCalendar } from "./open-calendar";
import { packagePath } from "./package-root";
import { DailyRules, dayOf } from "./rooms/daily";
import { createDealer } from "./rooms/dealer";
import { Nodes } from "./rooms/nodes";
import { Puzzles } from "./rooms/puzzles";
import { Rooms } from "./rooms/rooms";
import type { Services } from "./rooms/services";
import type { Site } from "./site";
import type { Database } from "./store/database";
import { storeOn } from "./store/store";
import { dailySecret } from "./store/upkeep";

/** Jobs that may wait for each worker. Past that, a request is told to try again. */
export const QUEUE_LIMITS = { games: 2000, tools: 64 } as const;

export interface Assembled extends Site {
  readonly pools: Readonly<Record<keyof typeof QUEUE_LIMITS, Pool>>;
  close(): Promise<void>;
}

type Outlets = Pick<Services, "spread"> & { readonly redis?: Redis };

/** Puts a site's parts together around its database. It listens to nothing yet. */
export async function assemble(
  config: Config,
  database: Database,
  logger: Logger,
  outlets: Outlets,
  steadyTime: () => number,
): Promise<Assembled> {
  const metrics = new Metrics();
  let loggedAt = -Infinity;
  function onError(error: unknown): void {
    metrics.errors.inc();
    // One fault fails every move at once, and a full disk is not helped by a flood of lines.
    if (performance.now() - loggedAt < 1000) return;
    loggedAt = performance.now();
    logger.error({ err: error }, "a fault; repeats within a second are only counted");
  }

  const store = storeOn(database, ({ events, seconds }) => {
    metrics.events.inc(events);
    metrics.commitSeconds.observe(seconds);
  });
  const pool = (limit: number): Pool => new Pool(packagePath("dist", "jobs.js"), limit, onError);
  const pools = { games: pool(QUEUE_LIMITS.games), tools: pool(QUEUE_LIMITS.tools) };
  const clock = await GameClock.start(store, steadyTime);
  const nodes = new Nodes(drawCode(6, secureDice), clock.now(), store.log.hasOtherWriters);
  nodes.update(await store.timekeeping.heartbeats(), clock.now());
  const calendar = await openCalendar(store, config.timeZone);
  const daily = new DailyRules(
    calendar,
    await dailySecret(database),
    store.results.hasAttemptRunning,
  );
  const puzzles = new Puzzles(pools.games.run, pools.tools.run, daily);
  const changes = new Changes(store);
  const services: Services = {
    log: store.log,
    dealer: createDealer(puzzles, secureDice, store.challenges.recording),
    daily,
    experience: store.experience,
    nodes,
    hint: (puzzle, grid) => pools.tools.run("hint", puzzle, grid),
    namesOf: store.players.namesOf,
    now: clock.now,
    spread: outlets.spread,
    onCommitted(room, events) {
      const date = dayOf(room);
      if (date !== null && events.some(({ type }) => type === "solved"))
        changes.note(dailyTopic({ ...room, date }));
    },
    onError,
  };
  const rooms = new Rooms(services);
  metrics.gauge("rooms", "Rooms in memory.", () => rooms.all.length);
  metrics.gauge(
    "jobs_waiting",
    "Jobs waiting for a worker.",
    () => pools.games.waiting + pools.tools.waiting,
  );

  return {
    ...{
      config,
      store,
      rooms,
      services,
      puzzles,
      calendar,
      clock,
      daily,
      changes,
      metrics,
      logger,
      pools,
    },
    renames: new Renames(store.players, rooms, changes, await store.players.renameCount()),
    callers: new Callers(store.players, config.trustedProxies),
    limiter: new Limiter(config.rateLimits, outlets.redis),
    async close() {
      await Promise.all([pools.games.close(), pools.tools.close()]);
      await database.close();
    },
  };
}
