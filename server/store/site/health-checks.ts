import { randomUUID } from "node:crypto";
import type { Database } from "../db/database";
import { unpack } from "../log/pack-format";

const EVENTS_AT_ONCE = 2000;
const PACKS_AT_ONCE = 10;

/** Each method rejects if the database is failing. */
export class HealthChecks {
  #reached = { roomId: "", seq: 0 };
  #reachedPack = { roomId: "", lastSeq: 0 };

  constructor(private readonly database: Database) {}

  /** Commits an event, as a move would, and leaves nothing behind. */
  async write(): Promise<void> {
    const id = randomUUID();
    await this.database.prisma.$transaction(async ({ room, event }) => {
      await room.createMany({ data: { id, key: "", createdAt: new Date(this.database.now()) } });
      await event.createMany({ data: { roomId: id, seq: 1, round: 1, data: "{}" } });
      await room.deleteMany({ where: { id } });
    });
  }

  /** Reads the next batch of events, and wraps round at the end. It stays at a batch that can't be read. */
  async scanLogs(): Promise<void> {
    const { roomId, seq } = this.#reached;
    const rows = await this.database.prisma.$queryRaw<
      { roomId: string; seq: number; data: string }[]
    >`
      SELECT "roomId", seq, data FROM "Event" WHERE ("roomId", seq) > (${roomId}, ${seq})
      ORDER BY "roomId", seq LIMIT ${EVENTS_AT_ONCE}`;
    for (const { data } of rows) JSON.parse(data);
    this.#reached = rows.at(EVENTS_AT_ONCE - 1) ?? { roomId: "", seq: 0 };
    await this.#scanPacks();
  }

  async #scanPacks(): Promise<void> {
    const { roomId, lastSeq } = this.#reachedPack;
    const packs = await this.database.prisma.pack.findMany({
      where: {
        roomId: { gte: roomId },
        OR: [{ roomId: { gt: roomId } }, { lastSeq: { gt: lastSeq } }],
      },
      orderBy: [{ roomId: "asc" }, { lastSeq: "asc" }],
      take: PACKS_AT_ONCE,
    });
    for (const { data } of packs) unpack(data);
    this.#reachedPack = packs.at(PACKS_AT_ONCE - 1) ?? { roomId: "", lastSeq: 0 };
  }
}
