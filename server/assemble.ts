import { randomCode } from "@/lib/basics/random";
import { Callers } from "./access/callers";
import { Proxies } from "./access/proxies";
import { Quota } from "./access/quota";
import { RateLimiter } from "./access/rate-limiter";
import { DailyBackups } from "./backup/daily-backups";
import type { Config } from "./config";
import { openCalendar } from "./daily/calendar";
import { DailyRules } from "./daily/daily-rules";
import { LeaderboardChanges } from "./daily/leaderboard-changes";
import { Leaderboards } from "./daily/leaderboards";
import { Searches } from "./engine/searches";
import { type RunJob, SolverThread, startJobThread } from "./engine/solver-thread";
import { randomName } from "./names/friendly-names";
import { moderateRooms } from "./operator/moderate-rooms";
import { Deletions } from "./players/deletions";
import { disconnectSignedOut } from "./players/sign-outs";
import { createDealer } from "./puzzles/dealer";
import { Puzzles } from "./puzzles/puzzles";
import { SecretPuzzles } from "./puzzles/secret-puzzles";
import { Nodes } from "./rooms/connections/nodes";
import { Packer } from "./rooms/packer";
import { Rooms } from "./rooms/rooms";
import { Bus } from "./runtime/bus";
import { ChangeFeed } from "./runtime/change-feed";
import type { Cluster, NodeChannel } from "./runtime/cluster";
import { GameClock } from "./runtime/game-clock";
import { Health } from "./runtime/health";
import type { Monitor } from "./runtime/monitor";
import { broadcast } from "./socket/channel";
import { backupFolderOf } from "./store/db/sqlite/backup-folder";
import { StoredLog } from "./store/log/stored-log";
import type { SiteIdentity } from "./store/site/site-settings";
import type { Store } from "./store/store";

/** Jobs that may wait for a worker before more are told to try again. A whole class may want a hint at once. */
const QUEUE_LIMITS = { games: 2000, tools: 64 } as const;

const ALONE: NodeChannel = {
  subscribe: () => undefined,
  unsubscribe: () => undefined,
  publish: () => undefined,
};

export interface SiteDependencies {
  readonly store: Store;
  readonly monitor: Monitor;
  readonly cluster: Cluster | undefined;
  readonly identity: SiteIdentity;
  readonly steadyTime?: () => number;
  readonly startThread?: typeof startJobThread;
}

/** Puts a site's parts together around its database. It listens to nothing yet. */
export async function assemble(
  config: Config,
  {
    store,
    monitor,
    cluster,
    identity,
    steadyTime = () => performance.now(),
    startThread = startJobThread,
  }: SiteDependencies,
) {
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
  const nodes = new Nodes(randomCode(6), clock.now(), log.hasOtherWriters);
  nodes.update(await store.clocks.heartbeats(), clock.now());
  const calendar = await openCalendar(store, identity.timeZone);
  const daily = new DailyRules(
    calendar,
    identity.dailySecret,
    store.reader.results.hasAttemptRunning,
  );
  const bus = new Bus(onError);
  const changeFeed = new ChangeFeed(
    store.changes.since,
    await store.changes.cursor(),
    bus,
    onError,
  );

  // Games have a thread to themselves, so that no request to the tools can delay them.
  const solvers = {
    games: new SolverThread(startThread(onError), QUEUE_LIMITS.games, onError),
    tools: new SolverThread(startThread(onError), QUEUE_LIMITS.tools, onError),
  };
  // Each kind of job gets its share, so that a class's hints don't wait for a flood of new rooms.
  const forGames = (id: string): RunJob => solvers.games.for(() => ({ id })).run;
  const puzzles = new Puzzles(forGames("puzzles"), daily);
  const secrets = new SecretPuzzles(puzzles, daily, store.surprises);
  const dealer = createDealer({
    puzzles,
    secrets,
    tools: solvers.tools.for(() => ({ id: "rooms" })).run,
    recordingFor: store.challenges.recording,
  });
  const rooms = new Rooms({
    log,
    dealer,
    daily,
    seenPuzzles: store.seenPuzzles,
    nodes,
    hint: (puzzle, grid, ruledOut) => forGames("hints")("hint", puzzle, grid, ruledOut),
    addGivens: (...asked) => forGames("lobbies")("handicapGivens", ...asked),
    workOf: (givens, rules) => forGames("lobbies")("workOf", givens, undefined, rules),
    planSolves: (givens, count, rules) =>
      forGames("lobbies")("simulateSolves", givens, count, randomCode(8), rules),
    pacesOf: store.reader.paces.of,
    randomName,
    profilesOf: store.players.profilesOf,
    now: clock.now,
    otherNodes: cluster ?? ALONE,
    broadcast,
    bus,
    onError,
  });
  disconnectSignedOut(bus, store.reader, rooms);
  moderateRooms(bus, store.reader, rooms);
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
    identity,
    proxies,
    secrets,
    store,
    rooms,
    nodes,
    bus,
    changeFeed,
    onError,
    puzzles,
    dealer,
    calendar,
    clock,
    searches: new Searches(),
    daily,
    leaderboardChanges: new LeaderboardChanges(bus, store.reader),
    metrics,
    logger,
    solvers,
    leaderboards: new Leaderboards(store.reader),
    deletions: new Deletions(store, rooms),
    /** Starts what a visitor will soon need, or keeps it from being let go. */
    wake(): void {
      store.wakeReader();
      solvers.games.thread.wake();
    },
    packer: new Packer(store.packs, rooms, bus, onError),
    health: new Health(
      {
        write: () => store.checks.write(),
        // On the reader, it would keep that thread from ever being let go.
        scanLogs: () => (rooms.all.length > 0 ? store.reader : store).checks.scanLogs(),
        areCommitsFailing: () => log.isFailing,
      },
      onError,
    ),
    callers: new Callers(store, proxies, identity.siteId, onError),
    backups:
      backupFolder === null
        ? null
        : new DailyBackups(backupFolder, identity.siteId, store, monitor),
    limiter: new RateLimiter(config, cluster),
    bodies: new Quota("bodies", config),
  };
}
