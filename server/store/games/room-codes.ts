import { DAY_MS } from "@/lib/basics/dates";
import type { Instant } from "@/lib/basics/time";
import { randomRoomCode } from "@/lib/links/room-code";
import type { RoomEvent } from "@/lib/room/events";
import type { RoomId } from "../../log/room-log";
import { type Database, isConstraintError } from "../db/database";
import type { RoomCode } from "../generated/sqlite/client";

const ATTEMPTS = 20;
const LAPSED_AT_ONCE = 20;
/** So that a lobby full of pages asking for one code costs one write. */
const NOTED_EVERY_MS = 60_000;

/** A code lapses after a day in which nothing happened in its room, and nobody asked for it. */
export class RoomCodes {
  constructor(private readonly database: Database) {}

  /** A room's code, which is made if it has none. */
  async of(roomId: RoomId, key: string, now: Instant): Promise<string> {
    const { roomCode } = this.database.prisma;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const known = await roomCode.findUnique({ where: { roomId } });
      if (known && (await this.#renewOrDelete(known, now))) {
        if (now - known.usedAt > NOTED_EVERY_MS)
          await roomCode.updateMany({ where: { roomId }, data: { usedAt: now } });
        return known.code;
      }
      try {
        const code = randomRoomCode();
        await roomCode.create({ data: { code, roomId, key, usedAt: now } });
        return code;
      } catch (error) {
        // The code is another room's, or somebody else has just given this room one.
        if (!isConstraintError(this.database, error)) throw error;
      }
    }
    throw new Error(`No room code was free in ${ATTEMPTS} attempts.`);
  }

  /** The key of the room that a code leads to. */
  async find(code: string, now: Instant): Promise<string | null> {
    const known = await this.database.prisma.roomCode.findUnique({ where: { code } });
    return known && (await this.#renewOrDelete(known, now)) ? known.key : null;
  }

  /** Looks at a few codes that may have lapsed. False once there are no more. */
  async deleteExpired(now: Instant): Promise<boolean> {
    const old = await this.database.prisma.roomCode.findMany({
      where: { usedAt: { lte: now - DAY_MS } },
      take: LAPSED_AT_ONCE,
    });
    for (const each of old) await this.#renewOrDelete(each, now);
    return old.length > 0;
  }

  /** A code that has not been asked for in a day is brought up to date from its room's log, or deleted. */
  async #renewOrDelete({ roomId, usedAt }: RoomCode, now: Instant): Promise<boolean> {
    if (now - usedAt < DAY_MS) return true;
    const { event, roomCode } = this.database.prisma;
    const last = await event.findFirst({
      where: { roomId },
      orderBy: { seq: "desc" },
      select: { data: true },
    });
    const at = last ? (JSON.parse(last.data) as RoomEvent).at : usedAt;
    const where = { roomId, usedAt };
    const isGood = now - at < DAY_MS;
    await (isGood
      ? roomCode.updateMany({ where, data: { usedAt: at } })
      : roomCode.deleteMany({ where }));
    return isGood;
  }
}
