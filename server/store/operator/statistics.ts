import type { Instant } from "@/lib/basics/time";
import type { Overview } from "@/lib/protocol/operator";
import type { Database } from "../db/database";

export class Statistics {
  constructor(private readonly database: Database) {}

  async between(from: Instant, until: Instant): Promise<Omit<Overview["days"][number], "date">> {
    const { player, game } = this.database.prisma;
    const within = { gte: new Date(from), lt: new Date(until) };
    const byPlayer = await game.groupBy({
      by: ["playerId"],
      where: { startedAt: within },
      _count: true,
    });
    return {
      newPlayers: await player.count({ where: { createdAt: within } }),
      players: byPlayer.length,
      games: byPlayer.reduce((sum, { _count }) => sum + _count, 0),
    };
  }

  async bytes(): Promise<number> {
    const { prisma, provider } = this.database;
    type Rows = { bytes: number | bigint }[];
    const [{ bytes }] = await (provider === "sqlite"
      ? prisma.$queryRaw<Rows>`SELECT page_count * page_size AS bytes FROM pragma_page_count(), pragma_page_size()`
      : prisma.$queryRaw<Rows>`SELECT sum(pg_total_relation_size(c.oid))::float8 AS bytes
          FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
          WHERE nspname = current_schema() AND relkind = 'r'`);
    return Number(bytes);
  }
}
