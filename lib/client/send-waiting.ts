import { invalidateCache } from "./api";
import { lastKnownPlayer } from "./identity";
import { roomsWithWaiting } from "./outbox";
import { openRooms, RoomConnection } from "./room-connection";

/** Rooms that have refused this player. This page doesn't try them again. */
const closed = new Set<string>();

/** Joins a room in the background until its waiting moves are sent. */
function sendTo(room: string, onRefused: () => void): void {
  const connection = new RoomConnection(room, true, true);
  connection.notifications.subscribe((each) => each?.type === "refusal" && onRefused());
  const stop = connection.state.subscribe(({ status, joinError }) => {
    const isWaiting = roomsWithWaiting(lastKnownPlayer()?.id ?? "").includes(room);
    if (joinError) closed.add(room);
    else if (status !== "online" || isWaiting) return;
    stop();
    connection.close();
    invalidateCache();
  });
  connection.open();
}

/** Sends the device's waiting moves for every room that this page doesn't have open. */
export function sendWaitingMoves(onRefused: () => void): void {
  for (const room of roomsWithWaiting(lastKnownPlayer()?.id ?? ""))
    if (!closed.has(room) && !openRooms().includes(room)) sendTo(room, onRefused);
}
