import { DAY_MS } from "@/lib/basics/dates";
import type { Instant } from "@/lib/basics/time";
import type { RoomEvent } from "@/lib/room/events";
import type { RoomId } from "../../log/room-log";
import type { Database } from "../db/database";
import { PLAYER_TABLES } from "../players/player-tables";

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

/** Finds and deletes expired and unused rows. */
export class Cleanup {
  constructor(private readonly database: Database) {}

  async deleteExpired(): Promise<void> {
    const { transfer, receipt, entrant, operatorKey, report, surprise } = this.database.prisma;
    await entrant.deleteMany({ where: { closesAt: { lt: this.database.now() - DAY_MS } } });
    await transfer.deleteMany({ where: { expiresAt: { lt: new Date(this.database.now()) } } });
    await operatorKey.deleteMany({ where: { expiresAt: { lt: new Date(this.database.now()) } } });
    await receipt.deleteMany({ where: this.#old() });
    await surprise.deleteMany({ where: { startedAt: { lt: this.#daysAgo(1) } } });
    await report.deleteMany({ where: this.#old(REPORT_DAYS) });
  }

  /** The next few rooms that never saw a move, and were opened long ago. */
  unplayedRooms(after: RoomId): Promise<{ id: RoomId }[]> {
    return this.database.prisma.room.findMany(pageOf(this.#unplayed(), after));
  }

  /** Deletes those whose last event is as old. `now` is the game clock's time, which dates events. */
  async deleteUnplayed(ids: RoomId[], now: Instant): Promise<number> {
    const { room, event } = this.database.prisma;
    const idle: RoomId[] = [];
    for (const roomId of ids) {
      const last = await event.findFirst({ where: { roomId }, orderBy: { seq: "desc" } });
      const usedAt = last ? (JSON.parse(last.data) as RoomEvent).at : 0;
      if (now - usedAt > UNUSED_DAYS * DAY_MS) idle.push(roomId);
    }
    return (await room.deleteMany({ where: { ...this.#unplayed(), id: { in: idle } } })).count;
  }

  /** The next few guests who have left no trace, and have not been seen for a long time. */
  unusedGuests(after: string): Promise<{ id: string }[]> {
    return this.database.prisma.player.findMany(pageOf(this.#unusedGuest(), after));
  }

  async deleteUnusedGuests(ids: string[]): Promise<number> {
    const { player } = this.database.prisma;
    // A guest's data may all be under an alias.
    const aliases = await player.findMany({ where: { mergedInto: { in: ids } } });
    const unaliased = ids.filter((id) => !aliases.some(({ mergedInto }) => mergedInto === id));
    const where = { ...this.#unusedGuest(), id: { in: unaliased } };
    return (await player.deleteMany({ where })).count;
  }

  #daysAgo(days: number): Date {
    return new Date(this.database.now() - days * DAY_MS);
  }

  #old(days = UNUSED_DAYS): object {
    return { createdAt: { lt: this.#daysAgo(days) } };
  }

  #unplayed(): object {
    return { ...this.#old(), games: NONE };
  }

  #unusedGuest(): object {
    const traces = PLAYER_TABLES.filter(({ keepsGuest }) => keepsGuest);
    return {
      ...this.#old(),
      ...Object.fromEntries(traces.map(({ relation }) => [relation, NONE])),
      tokens: { none: { seenAt: { gte: this.#daysAgo(UNUSED_DAYS) } } },
    };
  }
}
