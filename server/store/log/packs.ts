import type { RoomEvent } from "@/lib/room/events";
import type { RoomId } from "../../log/room-log";
import type { Client, Database } from "../db/database";
import { revoke } from "../players/revocations";
import { type Logged, pack, unpack } from "./pack-format";

/** A longer round takes several packs, so that no transaction holds moves up. */
const MOST_EVENTS = 2000;
/** A few rows, such as a later visit leaves, are not worth rewriting a pack for. */
const FEWEST_ROWS = 10;
const ROOMS_AT_ONCE = 200;

const roundsOf = (run: readonly Logged[]): number[] => run.map(({ round }) => round);

/** The room's oldest rows, after the pack that they continue, if any; up to where a new round begins. */
async function nextRun(
  client: Client,
  roomId: RoomId,
): Promise<{ run: Logged[]; replaces?: number } | null> {
  const found = await client.event.findMany({
    where: { roomId },
    orderBy: { seq: "asc" },
    take: MOST_EVENTS + 1,
  });
  if (found.length <= FEWEST_ROWS) return null;
  // The last event stays a row, where lists and other nodes look for it.
  const rows = found
    .slice(0, -1)
    .map(({ round, data }) => ({ round, event: JSON.parse(data) as RoomEvent }));
  if (rows.some(({ event }, index) => event.seq !== found[0].seq + index))
    throw new Error(`The log of the room ${roomId} is out of order, and was left unpacked.`);
  const latest = await client.pack.findFirst({ where: { roomId }, orderBy: { lastSeq: "desc" } });
  const continues =
    latest !== null &&
    rows[0].round <= latest.lastRound &&
    found[0].seq - latest.firstSeq < MOST_EVENTS;
  const all = [...(continues ? unpack(latest.data) : []), ...rows].slice(0, MOST_EVENTS);
  const round = continues ? latest.lastRound : Math.max(rows[0].round, latest?.lastRound ?? 0);
  const end = all.findIndex((each) => each.round > round);
  return {
    run: end === -1 ? all : all.slice(0, end),
    replaces: continues ? latest.lastSeq : undefined,
  };
}

/** Turns rows of events into one compressed value for each round. */
export class Packs {
  constructor(private readonly database: Database) {}

  /** The next few rooms, each with whether it has rows to pack. */
  async rooms(after: RoomId): Promise<{ id: RoomId; hasRows: boolean }[]> {
    const rows = await this.database.prisma.$queryRaw<{ id: RoomId; span: number | null }[]>`
      SELECT id, (SELECT max(seq) FROM "Event" WHERE "roomId" = id) - (SELECT min(seq) FROM "Event" WHERE "roomId" = id) AS span
      FROM "Room" WHERE id > ${after} ORDER BY id LIMIT ${ROOMS_AT_ONCE}`;
    return rows.map(({ id, span }) => ({ id, hasRows: (span ?? 0) >= FEWEST_ROWS }));
  }

  /** Packs one more round of a room, in one transaction. False if there was nothing to pack. */
  packNext(roomId: RoomId): Promise<boolean> {
    return this.database.prisma.$transaction(async (client) => {
      // This takes the room's lock, against another node's packing and against `rewriteEvents`.
      await client.$executeRaw`UPDATE "Room" SET "createdAt" = "createdAt" WHERE id = ${roomId}`;
      const next = await nextRun(client, roomId);
      if (!next) return false;
      const { run, replaces } = next;
      const [firstSeq, lastSeq] = [run[0].event.seq, run[run.length - 1].event.seq];
      if (replaces !== undefined)
        await client.pack.deleteMany({ where: { roomId, lastSeq: replaces } });
      await client.pack.createMany({
        data: {
          roomId,
          firstSeq,
          lastSeq,
          firstRound: Math.min(...roundsOf(run)),
          lastRound: Math.max(...roundsOf(run)),
          data: pack(run),
        },
      });
      await client.event.deleteMany({ where: { roomId, seq: { lte: lastSeq } } });
      // Earlier releases noted a deletion only here, where a restore can no longer search for it.
      for (const { event } of run)
        if (event.type === "forgotten") await revoke(client, event.member);
      // A short log is quick to replay, and its snapshot is many times the size of its pack.
      if ((await client.event.count({ where: { roomId, seq: { gt: MOST_EVENTS } } })) === 0)
        await client.room.updateMany({ where: { id: roomId }, data: { snapshot: null } });
      return true;
    });
  }
}
