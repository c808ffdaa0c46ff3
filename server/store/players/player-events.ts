import type { RoomEvent } from "@/lib/room/events";
import type { PlayerId } from "@/lib/room/room";
import type { RoomId } from "../../log/room-log";
import type { Client } from "../db/database";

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
): Promise<{ found: { round: number; event: RoomEvent }[]; next: number | null }> {
  const rows = await client.$queryRaw<{ seq: number; round: number; data: string }[]>`
    SELECT seq, round, data FROM "Event" WHERE "roomId" = ${roomId} AND seq > ${after} ORDER BY seq LIMIT ${take}`;
  const found = rows
    .map(({ round, data }) => ({ round, event: JSON.parse(data) as RoomEvent }))
    .filter(({ event }) => "member" in event && event.member === player);
  return { found, next: rows.at(take - 1)?.seq ?? null };
}
