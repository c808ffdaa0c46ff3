import type { Redis } from "ioredis";
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
} from "rate-limiter-flexible";
import { Problem } from "../lib/protocol/errors";
import { LIMITS } from "../lib/room/limits";

/** So many in so many seconds. Those per address leave room for a school class behind one. */
export const RATES = {
  players: { points: 300, duration: 3600, says: "new players an hour from one address" },
  rooms: { points: 600, duration: 600, says: "new rooms in 10 minutes from one address" },
  generations: { points: 600, duration: 600, says: "new puzzles in 10 minutes from one address" },
  solves: { points: 600, duration: 60, says: "requests to the solver a minute from one address" },
  requests: {
    points: 3000,
    duration: 60,
    says: "requests and connections a minute from one address",
  },
  transfers: {
    points: 60,
    duration: 600,
    says: "tries at a transfer code in 10 minutes from one address",
  },
  chores: { points: 30, duration: 3600, says: "exports and new clubs an hour for one player" },
  signals: {
    points: 300,
    duration: 10,
    says: "cursor moves, pings and syncs in 10 seconds for one player",
  },
  commands: {
    points: LIMITS.commandsPerSecond,
    duration: 1,
    says: `commands a second for one player, with bursts of ${LIMITS.commandBurst}`,
  },
  // What a burst may take beyond its own second's share.
  burst: { points: LIMITS.commandBurst - LIMITS.commandsPerSecond, duration: 60, says: "" },
} as const;

export type Rate = Exclude<keyof typeof RATES, "burst">;

/** Rate limits: in memory, or shared between nodes through Redis while that can be reached. */
export class Limiter {
  readonly #limiters = new Map<keyof typeof RATES, RateLimiterAbstract>();

  constructor(
    readonly isOn: boolean,
    private readonly redis?: Redis,
  ) {}

  /** Counts one use, and gives the problem if that is one too many. */
  async check(rate: Rate, who: string): Promise<Problem | undefined> {
    if (
      !this.isOn ||
      (await this.#allows(rate, who)) ||
      (rate === "commands" && (await this.#allows("burst", who)))
    )
      return undefined;
    return new Problem(
      "rate-limited",
      `The limit is ${RATES[rate].points} ${RATES[rate].says}. Try again shortly.`,
    );
  }

  async spend(rate: Rate, who: string): Promise<void> {
    const problem = await this.check(rate, who);
    if (problem) throw problem;
  }

  #allows(rate: keyof typeof RATES, who: string): Promise<boolean> {
    const limiter = this.#limiters.get(rate) ?? this.#create(rate);
    return limiter.consume(who).then(
      () => true,
      () => false,
    );
  }

  #create(rate: keyof typeof RATES): RateLimiterAbstract {
    const options = {
      points: RATES[rate].points,
      duration: RATES[rate].duration,
      keyPrefix: `seedoku:${rate}`,
    };
    const local = new RateLimiterMemory(options);
    const limiter = this.redis
      ? new RateLimiterRedis({
          ...options,
          storeClient: this.redis,
          insuranceLimiter: local,
          rejectIfRedisNotReady: true,
        })
      : local;
    this.#limiters.set(rate, limiter);
    return limiter;
  }
}
