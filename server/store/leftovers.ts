import { DAY_MS } from "../../lib/basics/dates";
import type { RoomId } from "../rooms/log";
import type { Database } from "./database";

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

/** What nobody needs any more, for `sweep` to clear away. */
export class Leftovers {
  constructor(private readonly database: Database) {}

  async dropExpired(): Promise<void> {
    const { transfer, receipt, entrant, operatorKey, report } = this.database.prisma;
    await entrant.deleteMany({ where: { closesAt: { lt: this.database.now() - DAY_MS } } });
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
    const where = { ...this.#unplayed(), id: { in: ids } };
    return (await this.database.prisma.room.deleteMany({ where })).count;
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
    const where = { ...this.#traceless(), id: { in: unaliased } };
    return (await player.deleteMany({ where })).count;
  }

  #old(days = UNUSED_DAYS): object {
    return { createdAt: { lt: new Date(this.database.now() - days * DAY_MS) } };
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
