import type { Day } from "@/lib/basics/dates";
import type { Instant } from "@/lib/basics/time";
import { formatKey } from "@/lib/links/key";
import type { Daily, Histogram, ResultStatus } from "@/lib/protocol/http";
import { type DailyKey, dailyKeysOf } from "@/lib/room/daily";
import type { PlayerId } from "@/lib/room/room";
import type { Difficulty } from "@/lib/sudoku/difficulty";
import { publicName } from "../../names/public-name";
import type { Database } from "../db/database";
import type { Prisma } from "../generated/sqlite/client";
import { idsOf } from "../players/aliases";
import { DAILY_MODES, dailyOf, firstAttempts } from "./attempts";
import { type Standing, dailyStandingsOf } from "./standings";

const BUCKETS = 12;
const BUCKET_WIDTHS_MS = [5, 10, 15, 30, 60, 120, 300, 600].map((seconds) => 1000 * seconds);
const WIDEST_BUCKET_MS = 900_000;
// Equal times are put in a fixed order, so that pages neither skip nor repeat anyone.
const FASTEST_FIRST = [{ timeMs: "asc" as const }, { playerId: "asc" as const }];

const ROW = {
  playerId: true,
  timeMs: true,
  player: { select: { name: true, avatar: true } },
} as const;
type Row = Prisma.ResultGetPayload<{ select: typeof ROW }>;

const ranked = ({ date, difficulty }: DailyKey): DailyKey & { status: ResultStatus } => ({
  date,
  difficulty,
  status: "ranked",
});

const keyOf = ({ date, difficulty }: DailyKey): string =>
  formatKey({ mode: "daily", difficulty, name: date });

/** An attempt that has no result. */
export interface Attempt extends DailyKey {
  readonly gaveUp: boolean;
  readonly round: number;
  readonly startedAt: Instant;
}

/** Both ends are included, and either may be open. */
export interface DayRange {
  readonly from?: Day;
  readonly to?: Day;
}

export interface ResultsPage {
  readonly total: number;
  readonly rows: readonly {
    readonly playerId: PlayerId;
    readonly name: string;
    readonly avatar: string;
    readonly nth: number | undefined;
    readonly timeMs: number;
  }[];
  /** For each of its viewers who has a result. */
  readonly standings: ReadonlyMap<PlayerId, Standing>;
}

/** Daily results. A leaderboard's queries run along one covering index. */
export class Results {
  constructor(private readonly database: Database) {}

  async page(
    daily: DailyKey,
    offset: number,
    limit: number,
    viewers: readonly PlayerId[],
  ): Promise<ResultsPage> {
    const { result } = this.database.prisma;
    const where = ranked(daily);
    const total = await result.count({ where });
    const rows = await result.findMany({
      where,
      orderBy: FASTEST_FIRST,
      skip: offset,
      take: limit,
      select: ROW,
    });
    const counts = new Map<string, number>();
    function countName(name: string): number {
      const nth = (counts.get(name.toLowerCase()) ?? 0) + 1;
      counts.set(name.toLowerCase(), nth);
      return nth;
    }
    if (offset > 0) for (const name of await this.#namesakesAhead(daily, rows)) countName(name);
    const named = rows.map(({ playerId, timeMs, player }) => {
      const name = publicName(playerId, player.name);
      const nth = countName(name);
      return { playerId, timeMs, name, avatar: player.avatar, nth: nth > 1 ? nth : undefined };
    });
    return {
      total,
      rows: named,
      standings: await dailyStandingsOf(this.database, daily, viewers, total),
    };
  }

  /** This page's names wherever they stand on earlier pages, so that its numbering goes on from theirs. */
  async #namesakesAhead(daily: DailyKey, rows: readonly Row[]): Promise<string[]> {
    if (rows.length === 0) return [];
    const [{ timeMs, playerId }] = rows;
    const ahead = [{ timeMs: { lt: timeMs } }, { timeMs, playerId: { lt: playerId } }];
    // It starts from the names, since a late page has far more rows ahead of it than namesakes.
    const players = await this.database.prisma.player.findMany({
      where: {
        name: { in: rows.map(({ player }) => player.name) },
        results: { some: { ...ranked(daily), OR: ahead } },
      },
      select: { id: true, name: true },
    });
    return players.map(({ id, name }) => publicName(id, name));
  }

  /** Buckets are as narrow as they can be while nine times in ten still fall before the last. */
  async histogram(daily: DailyKey): Promise<Histogram> {
    const { result } = this.database.prisma;
    const where = ranked(daily);
    const skip = Math.floor(0.9 * (await result.count({ where })));
    const slow = await result.findFirst({
      where,
      orderBy: FASTEST_FIRST,
      skip,
      select: { timeMs: true },
    });
    const isWideEnough = (ms: number): boolean => ms * (BUCKETS - 1) > (slow?.timeMs ?? 0);
    const bucketMs = BUCKET_WIDTHS_MS.find(isWideEnough) ?? WIDEST_BUCKET_MS;
    const counts: number[] = [];
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      const timeMs = {
        gte: bucket * bucketMs,
        lt: bucket < BUCKETS - 1 ? (bucket + 1) * bucketMs : undefined,
      };
      counts.push(await result.count({ where: { ...where, timeMs } }));
    }
    return { bucketMs, counts };
  }

  async of(playerId: PlayerId, { from, to }: DayRange = {}): Promise<Daily["results"]> {
    const select = { date: true, difficulty: true, timeMs: true, status: true };
    return (await this.database.prisma.result.findMany({
      where: { playerId, date: { gte: from, lte: to } },
      orderBy: { date: "asc" },
      select,
    })) as Daily["results"];
  }

  /** The latest days, up to this one, on which a player solved a daily in time. */
  async latestDays(playerId: PlayerId, until: Day, take: number): Promise<Day[]> {
    const days = await this.database.prisma.result.groupBy({
      by: ["date"],
      where: { playerId, date: { lte: until }, status: { not: "late" } },
      orderBy: { date: "desc" },
      take,
    });
    return days.map(({ date }) => date);
  }

  /** A player's attempts that are still running or were given up, each as its latest round has it. */
  async unsolvedBy(playerId: PlayerId, { from, to }: DayRange): Promise<Attempt[]> {
    const { prisma } = this.database;
    const ids = await idsOf(prisma, playerId);
    const days = { seed: { gte: from, lte: to } };
    const firsts = await firstAttempts(prisma, ids, days);
    const games = await prisma.game.findMany({
      where: { playerId: { in: ids }, mode: { in: DAILY_MODES }, ...days },
      orderBy: { round: "asc" },
      select: {
        roomId: true,
        playerId: true,
        seed: true,
        difficulty: true,
        over: true,
        timeMs: true,
        round: true,
        startedAt: true,
      },
    });
    const latest = [...new Map(games.map((game) => [game.roomId, game])).values()];
    return latest
      .filter((game) => game.timeMs === null && firsts.get(dailyOf(game)) === game.playerId)
      .map(({ seed, difficulty, over, round, startedAt }) => ({
        date: seed ?? "",
        difficulty: difficulty as Difficulty,
        gaveUp: over,
        round,
        startedAt: startedAt.getTime(),
      }));
  }

  async hasBegun(date: Day): Promise<boolean> {
    const where = { key: { in: dailyKeysOf(date).map(keyOf) } };
    return (await this.database.prisma.room.findFirst({ where, select: { id: true } })) !== null;
  }

  readonly hasAttemptRunning = async (daily: DailyKey, begunBefore: Instant): Promise<boolean> => {
    const games = { some: { round: 1, over: false, startedAt: { lt: new Date(begunBefore) } } };
    const where = { key: keyOf(daily), games };
    return (await this.database.prisma.room.findFirst({ where, select: { id: true } })) !== null;
  };
}
