import type { EventOf, RoomEvent } from "@/lib/room/events";
import type { RoomId } from "../../log/room-log";
import type { Client } from "../db/database";

/** Null if that event is no chat line, or its words are gone. */
export async function findLine(
  client: Client,
  roomId: RoomId,
  seq: number,
): Promise<EventOf<"chat"> | null> {
  const row = await client.event.findFirst({ where: { roomId, seq }, select: { data: true } });
  const event = row && (JSON.parse(row.data) as RoomEvent);
  return event?.type === "chat" && event.text !== "" ? event : null;
}

/** Leaves in its place an event that changes nothing, and still uses up its command's number. */
export async function eraseLine(
  client: Client,
  roomId: RoomId,
  line: EventOf<"chat">,
): Promise<void> {
  const { seq } = line;
  const data = JSON.stringify({
    ...line,
    type: "line-deleted",
    line: seq,
    member: undefined,
    text: undefined,
  });
  await client.event.updateMany({ where: { roomId, seq }, data: { data } });
  await client.room.updateMany({ where: { id: roomId }, data: { snapshot: null } });
}
