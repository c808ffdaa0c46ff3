import type { Logger } from "pino";
import { Problem } from "../lib/protocol/errors";
import type { Callers } from "./access/callers";
import type { Proxies } from "./access/proxies";
import type { Quota } from "./access/quota";
import type { RateLimiter } from "./access/rate-limiter";
import type { DailyBackups } from "./backup/daily-backups";
import type { Config } from "./config";
import type { Calendar } from "./daily/calendar";
import type { DailyRules } from "./daily/daily-rules";
import type { LeaderboardChanges } from "./daily/leaderboard-changes";
import type { Leaderboards } from "./daily/leaderboards";
import type { Searches } from "./engine/searches";
import type { SolverThread } from "./engine/solver-thread";
import type { Deletions } from "./players/deletions";
import type { Puzzles } from "./puzzles/puzzles";
import type { SecretPuzzles } from "./puzzles/secret-puzzles";
import type { Nodes } from "./rooms/connections/nodes";
import type { Rooms } from "./rooms/rooms";
import type { Bus } from "./runtime/bus";
import type { ChangeFeed } from "./runtime/change-feed";
import type { GameClock } from "./runtime/game-clock";
import type { Health } from "./runtime/health";
import type { Metrics } from "./runtime/metrics";
import type { SiteIdentity } from "./store/site/site-settings";
import type { Store } from "./store/store";

/** The parts of a running site, as the socket and the routes see them. */
export interface Site {
  readonly config: Config;
  readonly identity: SiteIdentity;
  readonly store: Store;
  readonly rooms: Rooms;
  readonly nodes: Nodes;
  readonly puzzles: Puzzles;
  readonly secrets: SecretPuzzles;
  /** Games have a thread to themselves, so that no request to the tools can hold them up. */
  readonly solvers: { readonly games: SolverThread; readonly tools: SolverThread };
  readonly searches: Searches;
  readonly calendar: Calendar;
  readonly clock: GameClock;
  readonly daily: DailyRules;
  readonly bus: Bus;
  readonly changeFeed: ChangeFeed;
  readonly leaderboardChanges: LeaderboardChanges;
  readonly leaderboards: Leaderboards;
  readonly deletions: Deletions;
  readonly health: Health;
  /** Null on PostgreSQL, or if they are off. */
  readonly backups: DailyBackups | null;
  readonly proxies: Proxies;
  readonly bodies: Quota;
  readonly callers: Callers;
  readonly limiter: RateLimiter;
  readonly metrics: Metrics;
  readonly logger: Logger;
  readonly onError: (error: unknown) => void;
}

/** The error to send to a caller. An unexpected one is logged, and its details are hidden. */
export function toProblem(site: Site, error: unknown): Problem {
  if (error instanceof Problem) return error;
  site.onError(error);
  return new Problem("unavailable", "The site can't do that just now. Try again in a moment.");
}
