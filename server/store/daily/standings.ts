import type { Leaderboard, ResultStatus } from "@/lib/protocol/http";
import type { DailyKey } from "@/lib/room/daily";
import type { PlayerId } from "@/lib/room/room";
import type { Database, Provider } from "../db/database";

export type Standing = NonNullable<Leaderboard["me"]>;

interface Row {
  readonly playerId: PlayerId;
  readonly timeMs: number;
  readonly status: ResultStatus;
  readonly helped: boolean;
  readonly rank: number | bigint | null;
}

/** Up to this many ranks are each found by counting. For more, one pass numbers the whole leaderboard. */
const RANKS_COUNTED = 4;

const VIEWERS: Readonly<Record<Provider, string>> = {
  sqlite: "json_each($3)",
  postgresql: "json_array_elements_text($3::json)",
};
const RANKED = `"Result" WHERE date = $1 AND difficulty = $2 AND status = 'ranked'`;

function query(provider: Provider, viewers: number): string {
  const theirs = `SELECT "playerId", "timeMs", status, helped FROM ${VIEWERS[provider]} CROSS JOIN "Result"
    WHERE "playerId" = value AND date = $1 AND difficulty = $2`;
  const sql =
    viewers <= RANKS_COUNTED
      ? `SELECT theirs.*, (SELECT count(*) FROM ${RANKED}
           AND ("timeMs", "playerId") <= (theirs."timeMs", theirs."playerId")) AS rank FROM (${theirs}) theirs`
      : `SELECT theirs.*, NULL AS rank FROM (${theirs} AND status <> 'ranked') theirs UNION ALL
         SELECT * FROM (SELECT "playerId", "timeMs", status, false,
           row_number() OVER (ORDER BY "timeMs", "playerId") FROM ${RANKED}) ranks
         WHERE "playerId" IN (SELECT value FROM ${VIEWERS[provider]})`;
  return provider === "sqlite" ? sql.replaceAll("$", "?") : sql;
}

function standingOf({ status, timeMs, helped, rank }: Row, total: number): Standing {
  if (status !== "ranked")
    return { status, timeMs, ...(helped && { helped: true }), rank: null, percentile: null };
  const slower = Math.max(0, total - Number(rank));
  return {
    status,
    timeMs,
    rank: Number(rank),
    percentile: total > 1 ? Math.floor((100 * slower) / (total - 1)) : null,
  };
}

/** Where each of these players stands on a leaderboard of `total`, if they have a result. */
export async function dailyStandingsOf(
  { prisma, provider }: Database,
  { date, difficulty }: DailyKey,
  players: readonly PlayerId[],
  total: number,
): Promise<Map<PlayerId, Standing>> {
  if (players.length === 0) return new Map();
  const rows = await prisma.$queryRawUnsafe<Row[]>(
    query(provider, players.length),
    date,
    difficulty,
    JSON.stringify(players),
  );
  return new Map(rows.map((row) => [row.playerId, standingOf(row, total)]));
}
