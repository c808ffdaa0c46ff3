import { drawCode, secureDice } from "../lib/basics/codes";
import { drawName } from "../lib/room/draw";
import { Callers } from "./callers";
import { Changes, dailyTopic } from "./changes";
import type { Cluster } from "./cluster";
import type { Config } from "./config";
import { Deletions } from "./deletions";
import { Searches } from "./engine/searches";
import { SolverThread } from "./engine/solver-thread";
import { GameClock } from "./game-clock";
import { Health } from "./health";
import { Leaderboards } from "./leaderboards";
import { Limiter } from "./limiter";
import type { Monitor } from "./monitor";
import { openCalendar } from "./open-calendar";
import { Effects } from "./operator/effects";
import { Quota } from "./quota";
import { Renames } from "./renames";
import { DailyRules, dayOf } from "./rooms/daily";
import { createDealer } from "./rooms/dealer";
import { Nodes } from "./rooms/nodes";
import { Puzzles } from "./rooms/puzzles";
import { Rooms } from "./rooms/rooms";
import type { OtherNodes, Services } from "./rooms/services";
import { SignOuts } from "./sign-outs";
import type { Site } from "./site";
import { broadcast } from "./socket/channel";
import { StoredLog } from "./store/room-log";
import type { Store } from "./store/store";

/** Jobs that may wait for a worker before more are told to try again. A whole class may want a hint at once. */
const QUEUE_LIMITS = { games: 2000, hints: 2000, tools: 64 } as const;

const ALONE: OtherNodes = {
  follow: () => undefined,
  unfollow: () => undefined,
  spread: () => undefined,
};

export interface Assembled extends Site {
  readonly solvers: { readonly games: SolverThread; readonly tools: SolverThread };
}

interface Surroundings {
  readonly store: Store;
  readonly monitor: Monitor;
  readonly cluster: Cluster | undefined;
  readonly steadyTime: () => number;
}

/** Puts a site's parts together around its database. It listens to nothing yet. */
export async function assemble(
  config: Config,
  { store, monitor: { logger, metrics, onError }, cluster, steadyTime }: Surroundings,
): Promise<Assembled> {
  const log = new StoredLog(
    store.events,
    store.reader.events,
    store.provider === "postgresql",
    ({ events, seconds }) => {
      metrics.events.inc(events);
      metrics.commitSeconds.observe(seconds);
    },
  );
  const clock = await GameClock.start(store, steadyTime);
  const nodes = new Nodes(drawCode(6, secureDice), clock.now(), log.hasOtherWriters);
  nodes.update(await store.timekeeping.heartbeats(), clock.now());
  const calendar = await openCalendar(store, config.timeZone);
  const daily = new DailyRules(
    calendar,
    await store.identity.dailySecret(),
    store.reader.results.hasAttemptRunning,
  );
  const renameCount = await store.players.renameCount();
  const actionCount = await store.actions.count();

  const solvers = { games: new SolverThread(onError), tools: new SolverThread(onError) };
  const puzzles = new Puzzles(
    solvers.games.upTo(QUEUE_LIMITS.games),
    solvers.tools.upTo(QUEUE_LIMITS.tools),
    daily,
  );
  const runHelp = solvers.tools.upTo(QUEUE_LIMITS.hints);
  const changes = new Changes(store.reader);
  const services: Services = {
    log,
    dealer: createDealer(puzzles, secureDice, store.challenges.recording),
    daily,
    experience: store.experience,
    nodes,
    hint: (puzzle, grid, ruledOut) => runHelp("hint", puzzle, grid, ruledOut),
    ease: (puzzle, share) => runHelp("easedGivens", puzzle, share),
    perform: (givens, count) => runHelp("performances", givens, count, drawCode(8, secureDice)),
    pacesOf: store.reader.paces.of,
    drawName: () => drawName(secureDice),
    namesOf: store.players.namesOf,
    now: clock.now,
    otherNodes: cluster ?? ALONE,
    broadcast,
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
    () => solvers.games.thread.waiting + solvers.tools.thread.waiting,
  );

  return {
    config,
    store,
    rooms,
    services,
    puzzles,
    calendar,
    clock,
    searches: new Searches(puzzles.tools),
    daily,
    changes,
    metrics,
    logger,
    solvers,
    leaderboards: new Leaderboards(store.reader),
    deletions: new Deletions(store, rooms),
    health: new Health(store, log, onError),
    renames: new Renames(store.players, rooms, changes, renameCount),
    signOuts: new SignOuts(store.reader, rooms),
    effects: new Effects(store.reader, rooms, changes, actionCount),
    callers: new Callers(store.players, config.trustedProxies),
    limiter: new Limiter(config, cluster),
    bodies: new Quota("bodies", config),
  };
}
