import { createHash, randomBytes } from "node:crypto";
import type { RoomId } from "../rooms/log";
import { type Database, isConstraintError } from "./database";

const UNUSED_DAYS = 30;
const REPORT_DAYS = 90;
const SWEEP_BATCH = 200;
const NONE = { none: {} };

const pageOf = (where: object, after: string) =>
  ({
    where: { ...where, id: { gt: after } },
    orderBy: { id: "asc" },
    take: SWEEP_BATCH,
    select: { id: true },
  }) as const;

/** What a site keeps about itself, and clears away by itself. */
export class Upkeep {
  constructor(private readonly database: Database) {}

  /** Made by the first node to start, and never changed: every day's puzzles come from it. */
  async dailySecret(): Promise<string> {
    const { setting } = this.database.prisma;
    const name = "daily-secret";
    const known = await setting.findUnique({ where: { name } });
    if (known) return known.value;
    await setting
      .create({ data: { name, value: randomBytes(32).toString("hex") } })
      .catch((error: unknown) => {
        if (!isConstraintError(this.database, error)) throw error;
      });
    return (await setting.findUniqueOrThrow({ where: { name } })).value;
  }

  /** The same on all of a site's nodes, and different for a copy of it in another database. PostgreSQL only. */
  async siteId(): Promise<string> {
    const [{ place }] = await this.database.prisma.$queryRaw<{ place: string }[]>`
      SELECT concat_ws('/', oid, datname, current_schema()) AS place FROM pg_database WHERE datname = current_database()`;
    return createHash("sha256")
      .update(`${await this.dailySecret()}/${place}`)
      .digest("base64url")
      .slice(0, 12);
  }

  async dropExpired(): Promise<void> {
    const { transfer, receipt, entrant, operatorKey, report } = this.database.prisma;
    await entrant.deleteMany({ where: { closesAt: { lt: this.database.now() - 86_400_000 } } });
    await transfer.deleteMany({ where: { expiresAt: { lt: new Date(this.database.now()) } } });
    await operatorKey.deleteMany({ where: { expiresAt: { lt: new Date(this.database.now()) } } });
    await receipt.deleteMany({ where: this.#old() });
    await report.deleteMany({ where: this.#old(REPORT_DAYS) });
  }

  /** The next few old rooms that never saw a move. */
  unplayedRooms(after: RoomId): Promise<{ id: RoomId }[]> {
    return this.database.prisma.room.findMany(pageOf(this.#unplayed(), after));
  }

  async deleteUnplayed(ids: RoomId[]): Promise<number> {
    return (
      await this.database.prisma.room.deleteMany({
        where: { ...this.#unplayed(), id: { in: ids } },
      })
    ).count;
  }

  /** The next few old guests who have left no trace. */
  tracelessGuests(after: string): Promise<{ id: string }[]> {
    return this.database.prisma.player.findMany(pageOf(this.#traceless(), after));
  }

  async deleteTraceless(ids: string[]): Promise<number> {
    const { player } = this.database.prisma;
    // Somebody's traces may all be under an alias.
    const aliases = await player.findMany({ where: { mergedInto: { in: ids } } });
    const unaliased = ids.filter((id) => !aliases.some(({ mergedInto }) => mergedInto === id));
    return (await player.deleteMany({ where: { ...this.#traceless(), id: { in: unaliased } } }))
      .count;
  }

  #old(days = UNUSED_DAYS): object {
    return { createdAt: { lt: new Date(this.database.now() - days * 86_400_000) } };
  }

  #unplayed(): object {
    return { ...this.#old(), games: NONE };
  }

  #traceless(): object {
    return {
      ...this.#unplayed(),
      visits: NONE,
      results: NONE,
      memberships: NONE,
      challenges: NONE,
      recoveries: NONE,
      answers: NONE,
      reports: NONE,
      accusations: NONE,
      actions: NONE,
    };
  }
}
