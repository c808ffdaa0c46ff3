import type { Redis } from "ioredis";
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
  type RateLimiterRes,
} from "rate-limiter-flexible";
import { LIMITS } from "@/lib/room/limits";
import type { PlayerId } from "@/lib/room/room";
import type { Config } from "../config";
import { RateLimited } from "./rate-limited";

/** At most `points` uses in `duration` seconds. */
interface Rule {
  readonly points: number;
  readonly duration: number;
  readonly label: string;
  /** Counted by address even for a player, since becoming another player would get round it. */
  readonly isByAddress?: true;
  /** Counted by each node alone, so that no command ever waits for Redis. */
  readonly isLocal?: true;
}

export const RATES = {
  players: { points: 1000, duration: 3600, label: "new players an hour", isByAddress: true },
  transfers: {
    points: 60,
    duration: 600,
    label: "wrong transfer codes and recovery keys in 10 minutes",
    isByAddress: true,
  },
  codes: { points: 120, duration: 600, label: "requests for a room's code in 10 minutes" },
  guesses: { points: 20, duration: 600, label: "wrong room codes in 10 minutes" },
  allGuesses: {
    points: 300,
    duration: 600,
    label: "wrong room codes in 10 minutes",
    isByAddress: true,
  },
  rooms: { points: 600, duration: 600, label: "new rooms in 10 minutes" },
  generations: { points: 600, duration: 600, label: "new puzzles in 10 minutes" },
  solves: { points: 600, duration: 60, label: "requests to the solver a minute" },
  solverTime: { points: 30_000, duration: 60, label: "milliseconds of the solver's time a minute" },
  searches: { points: 60, duration: 600, label: "long searches to watch in 10 minutes" },
  requests: { points: 3000, duration: 60, label: "requests and connections a minute" },
  exportsAndClubs: { points: 30, duration: 3600, label: "exports and new clubs an hour" },
  reports: { points: 20, duration: 3600, label: "reports an hour" },
  allReports: { points: 200, duration: 3600, label: "reports an hour", isByAddress: true },
  coaching: { points: 20, duration: 60, label: "requests to the coach a minute" },
  hints: { points: 600, duration: 60, label: "hints a minute", isLocal: true },
  deals: {
    points: 600,
    duration: 600,
    label: "new rounds and handicaps in 10 minutes",
    isLocal: true,
  },
  reactions: { points: 10, duration: 10, label: "reactions in 10 seconds", isLocal: true },
  signals: {
    points: 300,
    duration: 10,
    label: "cursor moves, pings and syncs in 10 seconds",
    isLocal: true,
  },
  commands: {
    points: LIMITS.commandsPerSecond,
    duration: 1,
    label: `commands a second, with bursts of ${LIMITS.commandBurst},`,
    isLocal: true,
  },
  // What a burst may take beyond its own second's share.
  burst: {
    points: LIMITS.commandBurst - LIMITS.commandsPerSecond,
    duration: 60,
    label: "",
    isLocal: true,
  },
} as const satisfies Record<string, Rule>;

export type Rate = Exclude<keyof typeof RATES, "burst">;

export interface Caller {
  readonly address: string;
  readonly player?: PlayerId;
}

interface Counter {
  readonly limiter: RateLimiterAbstract;
  readonly key: string;
  readonly refusal: (over: RateLimiterRes) => RateLimited;
}

/** Rate limits, by player where there is one: a school has hundreds behind one address. */
export class RateLimiter {
  readonly isOn: boolean;
  readonly #limiters = new Map<string, RateLimiterAbstract>();

  /** Nodes share their counts through Redis, while that can be reached. */
  constructor(
    private readonly config: Pick<Config, "rateLimits" | "addressScale">,
    private readonly shared?: { readonly redis: Redis; readonly prefix: string },
  ) {
    this.isOn = config.rateLimits;
  }

  /** Counts one use, and gives the problem if that is one too many. */
  async check(rate: Rate, caller: Caller): Promise<RateLimited | undefined> {
    if (!this.isOn) return undefined;
    const problem = await this.#count(rate, caller);
    const isBurst = problem && rate === "commands" && !(await this.#count("burst", caller));
    return isBurst ? undefined : problem;
  }

  async spend(rate: Rate, caller: Caller): Promise<void> {
    const problem = await this.check(rate, caller);
    if (problem) throw problem;
  }

  /** Counts what has been used already, however far over the limit that goes. */
  async charge(rate: Rate, caller: Caller, points: number): Promise<void> {
    if (!this.isOn) return;
    const { limiter, key } = this.#counterOf(rate, caller);
    await limiter.penalty(key, Math.ceil(points));
  }

  async refund(rate: Rate, caller: Caller): Promise<void> {
    if (!this.isOn) return;
    const { limiter, key } = this.#counterOf(rate, caller);
    await limiter.reward(key);
  }

  /** Throws if one more use would be too many, and counts nothing. */
  async refuseIfSpent(rate: Rate, caller: Caller): Promise<void> {
    if (!this.isOn) return;
    const { limiter, key, refusal } = this.#counterOf(rate, caller);
    const used = await limiter.get(key);
    if (used && used.consumedPoints >= limiter.points) throw refusal(used);
  }

  #count(rate: keyof typeof RATES, caller: Caller): Promise<RateLimited | undefined> {
    const { limiter, key, refusal } = this.#counterOf(rate, caller);
    return limiter.consume(key).then(
      () => undefined,
      (over: unknown) => refusal(over as RateLimiterRes),
    );
  }

  #counterOf(rate: keyof typeof RATES, caller: Caller): Counter {
    const rule: Rule = RATES[rate];
    const player = rule.isByAddress ? undefined : caller.player;
    const isForAddress = player === undefined;
    const name = isForAddress ? `${rate}:address` : rate;
    const points = isForAddress ? Math.ceil(rule.points * this.config.addressScale) : rule.points;
    const whose = isForAddress ? "from one address" : "for one player";
    return {
      limiter: this.#limiters.get(name) ?? this.#create(name, { ...rule, points }),
      key: player ?? caller.address,
      refusal: ({ msBeforeNext }) =>
        new RateLimited(`${points} ${rule.label} ${whose}`, msBeforeNext),
    };
  }

  #create(name: string, { points, duration, isLocal }: Rule): RateLimiterAbstract {
    const { shared } = this;
    const local = new RateLimiterMemory({ points, duration });
    const limiter =
      shared && !isLocal
        ? new RateLimiterRedis({
            points,
            duration,
            keyPrefix: shared.prefix + name,
            storeClient: shared.redis,
            insuranceLimiter: local,
            rejectIfRedisNotReady: true,
          })
        : local;
    this.#limiters.set(name, limiter);
    return limiter;
  }
}
