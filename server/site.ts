import type { Logger } from "pino";
import { Problem } from "../lib/protocol/errors";
import type { Callers } from "./callers";
import type { Changes } from "./changes";
import type { Config } from "./config";
import type { DailyBackups } from "./daily-backups";
import type { Deletions } from "./deletions";
import type { Searches } from "./engine/searches";
import type { SolverThread } from "./engine/solver-thread";
import type { GameClock } from "./game-clock";
import type { Health } from "./health";
import type { Leaderboards } from "./leaderboards";
import type { Limiter } from "./limiter";
import type { Metrics } from "./metrics";
import type { Effects } from "./operator/effects";
import type { Proxies } from "./proxies";
import type { Quota } from "./quota";
import type { Renames } from "./renames";
import type { Calendar } from "./rooms/calendar";
import type { DailyRules } from "./rooms/daily";
import type { Puzzles } from "./rooms/puzzles";
import type { Rooms } from "./rooms/rooms";
import type { SecretPuzzles } from "./rooms/secret-puzzles";
import type { Services } from "./rooms/services";
import type { SignOuts } from "./sign-outs";
import type { Founding } from "./store/identity";
import type { Store } from "./store/store";

/** The parts of a running site, as the socket and the routes see them. */
export interface Site {
  readonly config: Config;
  readonly founding: Founding;
  readonly store: Store;
  readonly rooms: Rooms;
  readonly services: Services;
  readonly puzzles: Puzzles;
  readonly secrets: SecretPuzzles;
  /** Games have a thread to themselves, so that no request to the tools can hold them up. */
  readonly solvers: { readonly games: SolverThread; readonly tools: SolverThread };
  readonly searches: Searches;
  readonly calendar: Calendar;
  readonly clock: GameClock;
  readonly daily: DailyRules;
  readonly renames: Renames;
  readonly signOuts: SignOuts;
  readonly effects: Effects;
  readonly changes: Changes;
  readonly leaderboards: Leaderboards;
  readonly deletions: Deletions;
  readonly health: Health;
  /** Null on PostgreSQL, or if they are off. */
  readonly backups: DailyBackups | null;
  readonly proxies: Proxies;
  readonly bodies: Quota;
  readonly callers: Callers;
  readonly limiter: Limiter;
  readonly metrics: Metrics;
  readonly logger: Logger;
}

/** What a caller is told of an error. A fault's details go to the log instead. */
export function problemOf(site: Site, error: unknown): Problem {
  if (error instanceof Problem) return error;
  site.services.onError(error);
  return new Problem("unavailable", "The site can't do that just now. Try again in a moment.");
}
