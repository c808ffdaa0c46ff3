import { parseKey } from "@/lib/links/key";
import type { Refusal } from "@/lib/room/decision";
import type { RoomEvent } from "@/lib/room/events";
import type { Mode } from "@/lib/room/modes";
import type { FormerMember, PlayerId, Room } from "@/lib/room/room";
import {
  type CommitOutcome,
  type EarlierResult,
  restoreRoom,
  type RoomId,
  type StoredRoom,
  type UsedNumber,
} from "../../log/room-log";
import { roundStates, unwrapLate } from "../../log/round-states";
import { UsedNumbers } from "../../log/used-numbers";
import { type Database, isConstraintError } from "../db/database";
import { belongingTo } from "../players/aliases";
import { type Batch, commandName, SNAPSHOT_FORMAT } from "./batch";
import { readEvents } from "./events";
import { unpack } from "./pack-format";
import { writeBatch } from "./write-batch";

const HEADS_AT_ONCE = 2000;
/** Reading more events than this would hold up commits. */
const LONG_LOG = 500;

export class EventLogs {
  constructor(private readonly database: Database) {}

  async write(batch: Batch): Promise<CommitOutcome> {
    try {
      await writeBatch(this.database, batch);
      return "committed";
    } catch (error) {
      if (isConstraintError(this.database, error)) return "lost";
      throw error;
    }
  }

  /** `long` for a log that has to be loaded with `replay`. */
  async load(id: RoomId): Promise<StoredRoom | "long" | null> {
    const found = await this.#find(id, LONG_LOG);
    if (!found) return null;
    return found.stored.events.length === LONG_LOG ? "long" : found.stored;
  }

  /** A room with all its events applied. */
  async replay(id: RoomId): Promise<StoredRoom | null> {
    const found = await this.#find(id);
    if (!found) return null;
    const { stored } = found;
    const key = parseKey(found.key);
    if (!key.ok) return stored;
    const used = new UsedNumbers().with([...stored.used, ...stored.events]).all();
    return { snapshot: restoreRoom(key.value, stored), events: [], used, isReplayed: true };
  }

  async #find(id: RoomId, most?: number): Promise<{ key: string; stored: StoredRoom } | null> {
    const row = await this.database.prisma.room.findUnique({
      where: { id },
      select: { key: true, snapshot: true },
    });
    if (!row) return null;
    const saved = JSON.parse(row.snapshot ?? "{}") as { format?: number; room: Room };
    const snapshot = saved.format === SNAPSHOT_FORMAT ? saved.room : null;
    const numbers = snapshot
      ? await this.database.prisma.clientNumber.findMany({
          where: { roomId: id },
          orderBy: { client: "asc" },
        })
      : [];
    const { events, used } = await this.#after(id, snapshot?.seq ?? 0, most);
    const earlier = numbers.map(({ playerId, client, n }) => ({ player: playerId, client, n }));
    return { key: row.key, stored: { snapshot, events, used: [...earlier, ...used] } };
  }

  async since(roomId: RoomId, seq: number): Promise<Omit<StoredRoom, "snapshot"> | null> {
    const later = await this.#after(roomId, seq);
    if (later.events.length > 0 || seq === 0) return later;
    return (await this.database.prisma.event.count({ where: { roomId, seq } })) > 0 ? later : null;
  }

  async #after(roomId: RoomId, seq: number, most?: number): Promise<Omit<StoredRoom, "snapshot">> {
    // Receipts first: a number is then never known before the events that came ahead of it.
    const receipts = await this.database.prisma.receipt.groupBy({
      by: ["playerId", "client"],
      where: { roomId },
      _max: { n: true },
    });
    const used = receipts.map(({ playerId, client, _max }) => ({
      player: playerId,
      client,
      n: _max.n ?? 0,
    }));
    return { used, events: await this.#events(roomId, { after: seq, upTo: most && seq + most }) };
  }

  async findResult(roomId: RoomId, used: UsedNumber): Promise<EarlierResult | null> {
    const { prisma } = this.database;
    const receipt = await prisma.receipt.findFirst({
      where: { roomId, playerId: used.player, client: used.client, n: used.n },
    });
    if (receipt) return { ...used, refusal: receipt.refusal as Refusal | null };
    const command = commandName(used);
    const row = await prisma.event.findFirst({
      where: { roomId, command },
      orderBy: { seq: "desc" },
      select: { seq: true },
    });
    if (row) return row;
    for (const { data } of await prisma.pack.findMany({
      where: { roomId },
      orderBy: { lastSeq: "desc" },
    })) {
      const packed = unpack(data).findLast(({ event }) => commandName(event) === command);
      if (packed) return { seq: packed.event.seq };
    }
    return null;
  }

  formerMember(roomId: RoomId, playerId: PlayerId): Promise<FormerMember | null> {
    return this.database.prisma.visit.findFirst({
      where: { roomId, playerId },
      select: { score: true, removed: true },
    });
  }

  async firstVisit(roomId: RoomId, player: PlayerId): Promise<number | null> {
    const { prisma } = this.database;
    const where = { roomId, ...(await belongingTo(prisma, player)) };
    return (await prisma.visit.findFirst({ where, orderBy: { seq: "asc" } }))?.seq ?? null;
  }

  async round(roomId: RoomId, round: number): Promise<RoomEvent[]> {
    return (await this.#events(roomId, { rounds: [round, round] })).flatMap(unwrapLate);
  }

  all(roomId: RoomId): Promise<RoomEvent[]> {
    return this.#events(roomId);
  }

  async stateAfter(roomId: RoomId, mode: Mode, round: number): Promise<Room | null> {
    const log = await this.#events(roomId, { rounds: [0, round] });
    return roundStates(mode, log).get(round) ?? null;
  }

  /** The rooms whose latest seq is not the one given. */
  async findOutdated(rooms: readonly (readonly [id: RoomId, seq: number])[]): Promise<RoomId[]> {
    const { prisma, provider } = this.database;
    const findOutdated: RoomId[] = [];
    for (let from = 0; from < rooms.length; from += HEADS_AT_ONCE) {
      const heads = JSON.stringify(rooms.slice(from, from + HEADS_AT_ONCE));
      // Raw, to be one index lookup a room however long its log is.
      const rows = await (provider === "sqlite"
        ? prisma.$queryRaw<{ id: string }[]>`SELECT value ->> 0 AS id FROM json_each(${heads})
            WHERE value ->> 1 <> coalesce((SELECT max(seq) FROM "Event" WHERE "roomId" = value ->> 0), 0)`
        : prisma.$queryRaw<
            { id: string }[]
          >`SELECT value ->> 0 AS id FROM json_array_elements(${heads}::json)
            WHERE (value ->> 1)::int <> coalesce((SELECT max(seq) FROM "Event" WHERE "roomId" = value ->> 0), 0)`);
      findOutdated.push(...rows.map(({ id }) => id));
    }
    return findOutdated;
  }

  async #events(roomId: RoomId, range?: Parameters<typeof readEvents>[2]): Promise<RoomEvent[]> {
    return (await readEvents(this.database.prisma, roomId, range)).map(({ event }) => event);
  }
}
