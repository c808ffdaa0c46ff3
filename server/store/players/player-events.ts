import type { PlayerId } from "@/lib/room/room";
import type { RoomId } from "../../log/room-log";
import type { Client } from "../db/database";
import { readEvents } from "../log/events";
import type { Logged } from "../log/pack-format";

/* Reads one player's events from the logs, a page at a time. */

export interface VisitedRoom {
  readonly id: RoomId;
  readonly key: string;
}

export function visitedRooms(
  client: Client,
  playerId: PlayerId,
  after: RoomId,
  take: number,
): Promise<VisitedRoom[]> {
  // One query, since a deletion may be taking these very rooms away.
  return client.$queryRaw<VisitedRoom[]>`
    SELECT DISTINCT "roomId" AS id, key FROM "Visit" CROSS JOIN "Room"
    WHERE "playerId" = ${playerId} AND "roomId" > ${after} AND "Room".id = "roomId" ORDER BY 1 LIMIT ${take}`;
}

/** A player's own among the `take` events after a seq. `next` is the seq to go on from, or null at the end. */
export async function playerEvents(
  client: Client,
  player: PlayerId,
  { roomId, after, take }: { roomId: RoomId; after: number; take: number },
): Promise<{ found: Logged[]; next: number | null }> {
  const read = await readEvents(client, roomId, { after, upTo: after + take });
  const found = read.filter(({ event }) => "member" in event && event.member === player);
  return { found, next: read.length < take ? null : after + take };
}
