import { drawCode, secureDice } from "../lib/basics/codes";
import { drawName } from "../lib/room/draw";
import { Callers } from "./callers";
import { Changes, dailyTopic } from "./changes";
import type { Cluster } from "./cluster";
import type { Config } from "./config";
import { DailyBackups } from "./daily-backups";
import { Deletions } from "./deletions";
import { Searches } from "./engine/searches";
import { type Run, SolverThread } from "./engine/solver-thread";
import { GameClock } from "./game-clock";
import { Health } from "./health";
import { Leaderboards } from "./leaderboards";
import { Limiter } from "./limiter";
import type { Monitor } from "./monitor";
import { openCalendar } from "./open-calendar";
import { Effects } from "./operator/effects";
import { Proxies } from "./proxies";
import { Quota } from "./quota";
import { Renames } from "./renames";
import { DailyRules, dayOf } from "./rooms/daily";
import { createDealer } from "./rooms/dealer";
import { Nodes } from "./rooms/nodes";
import { Puzzles } from "./rooms/puzzles";
import { Rooms } from "./rooms/rooms";
import { SecretPuzzles } from "./rooms/secret-puzzles";
import type { OtherNodes, Services } from "./rooms/services";
import { SignOuts } from "./sign-outs";
import type { Site } from "./site";
import { broadcast } from "./socket/channel";
import { backupFolderOf } from "./store/backups/folder";
import type { Founding } from "./store/identity";
import { StoredLog } from "./store/room-log";
import type { Store } from "./store/store";

/** Jobs that may wait for a worker before more are told to try again. A whole class may want a hint at once. */
const QUEUE_LIMITS = { games: 2000, tools: 64 } as const;

const ALONE: OtherNodes = {
  follow: () => undefined,
  unfollow: () => undefined,
  spread: () => undefined,
};

interface Surroundings {
  readonly store: Store;
  readonly monitor: Monitor;
  readonly cluster: Cluster | undefined;
  readonly founding: Founding;
  readonly steadyTime: () => number;
}

/** Puts a site's parts together around its database. It listens to nothing yet. */
export async function assemble(
  config: Config,
  { store, monitor, cluster, founding, steadyTime }: Surroundings,
): Promise<Site> {
  const { logger, metrics, onError } = monitor;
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
  const calendar = await openCalendar(store, founding.timeZone);
  const daily = new DailyRules(
    calendar,
    founding.dailySecret,
    store.reader.results.hasAttemptRunning,
  );
  const renameCount = await store.players.renameCount();
  const actionCount = await store.actions.count();

  const solvers = {
    games: new SolverThread(QUEUE_LIMITS.games, onError),
    tools: new SolverThread(QUEUE_LIMITS.tools, onError),
  };
  // Each kind of job gets its share, so that a class's hints don't wait for a flood of new rooms.
  const forGames = (id: string): Run => solvers.games.for(() => ({ id })).run;
  const puzzles = new Puzzles(forGames("puzzles"), daily);
  const secrets = new SecretPuzzles(puzzles, daily, store.surprises);
  const changes = new Changes(store.reader);
  const services: Services = {
    log,
    dealer: createDealer({
      puzzles,
      secrets,
      tools: solvers.tools.for(() => ({ id: "rooms" })).run,
      dice: secureDice,
      recordingFor: store.challenges.recording,
    }),
    daily,
    experience: store.experience,
    nodes,
    hint: (puzzle, grid, ruledOut) => forGames("hints")("hint", puzzle, grid, ruledOut),
    ease: (...asked) => forGames("lobbies")("easedGivens", ...asked),
    workOf: (givens) => forGames("lobbies")("workOf", givens),
    perform: (givens, count) =>
      forGames("lobbies")("performances", givens, count, drawCode(8, secureDice)),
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
    () => solvers.games.queue.waiting + solvers.tools.queue.waiting,
  );
  const proxies = new Proxies(config, logger);
  const backupFolder =
    store.provider === "sqlite" ? backupFolderOf(store.location, config.backupFolder) : null;

  return {
    config,
    founding,
    proxies,
    secrets,
    store,
    rooms,
    services,
    puzzles,
    calendar,
    clock,
    searches: new Searches(),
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
    callers: new Callers(store, proxies, founding.siteId, onError),
    backups:
      backupFolder === null
        ? null
        : new DailyBackups(backupFolder, founding.siteId, store, monitor),
    limiter: new Limiter(config, cluster),
    bodies: new Quota("bodies", config),
  };
}
