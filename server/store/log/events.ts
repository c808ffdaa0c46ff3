import type { RoomEvent } from "@/lib/room/events";
import type { RoomId } from "../../log/room-log";
import type { Client } from "../db/database";
import { type Logged, pack, unpack } from "./pack-format";

/* A log is its packs and then its rows, of which there is always at least one. This hides which an event is in. */

interface Range {
  readonly after?: number;
  readonly upTo?: number;
  readonly rounds?: readonly [first: number, last: number];
}

export async function readEvents(
  client: Client,
  roomId: RoomId,
  { after = 0, upTo, rounds }: Range = {},
): Promise<Logged[]> {
  const [gte, lte] = rounds ?? [];
  // Rows first. Any that are packed meanwhile are then read twice, and never missed.
  const found = await client.event.findMany({
    where: { roomId, seq: { gt: after, lte: upTo }, round: { gte, lte } },
    orderBy: { seq: "asc" },
    select: { round: true, data: true },
  });
  const rows = found.map(({ round, data }) => ({ round, event: JSON.parse(data) as RoomEvent }));
  const firstRow = rows.at(0)?.event.seq;
  if (firstRow === after + 1) return rows;

  const last = firstRow === undefined ? upTo : firstRow - 1;
  const packs = await client.pack.findMany({
    where: {
      roomId,
      lastSeq: { gt: after },
      firstSeq: { lte: last },
      lastRound: { gte },
      firstRound: { lte },
    },
    orderBy: { lastSeq: "asc" },
    select: { data: true },
  });
  const isWanted = ({ round, event: { seq } }: Logged): boolean =>
    seq > after && seq <= (last ?? seq) && round >= (gte ?? round) && round <= (lte ?? round);
  return [...packs.flatMap(({ data }) => unpack(data).filter(isWanted)), ...rows];
}

/** Replaces the events that have these seqs. Call it in a transaction. */
export async function rewriteEvents(
  client: Client,
  roomId: RoomId,
  events: readonly { readonly seq: number }[],
): Promise<void> {
  // This also takes the room's lock, so that no packing copies the old events meanwhile.
  await client.room.updateMany({ where: { id: roomId }, data: { snapshot: null } });
  for (const event of events)
    await client.event.updateMany({
      where: { roomId, seq: event.seq },
      data: { data: JSON.stringify(event) },
    });
  const bySeq = new Map(events.map((event) => [event.seq, event as RoomEvent]));
  const packs = await client.pack.findMany({
    where: {
      roomId,
      lastSeq: { gte: Math.min(...bySeq.keys()) },
      firstSeq: { lte: Math.max(...bySeq.keys()) },
    },
  });
  for (const { lastSeq, data } of packs) {
    const run = unpack(data).map(({ round, event }) => ({
      round,
      event: bySeq.get(event.seq) ?? event,
    }));
    await client.pack.updateMany({ where: { roomId, lastSeq }, data: { data: pack(run) } });
  }
}
