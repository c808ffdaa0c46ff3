import type { EventOf } from "@/lib/room/events";
import type { RoomId } from "../../log/room-log";
import type { Client } from "../db/database";
import { readEvents, rewriteEvents } from "./events";

/** Null if that event is no chat line, or its words are gone. */
export async function findLine(
  client: Client,
  roomId: RoomId,
  seq: number,
): Promise<EventOf<"chat"> | null> {
  const event = (await readEvents(client, roomId, { after: seq - 1, upTo: seq })).at(0)?.event;
  return event?.type === "chat" && event.text !== "" ? event : null;
}

/** Leaves in its place an event that changes nothing, and still uses up its command's number. */
export async function eraseLine(
  client: Client,
  roomId: RoomId,
  line: EventOf<"chat">,
): Promise<void> {
  const { seq } = line;
  const erased = {
    ...line,
    type: "line-deleted",
    line: seq,
    member: undefined,
    text: undefined,
    to: undefined,
  };
  await rewriteEvents(client, roomId, [erased]);
}
