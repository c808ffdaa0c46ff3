import { noteStale } from "./api";
import { Connection, openRooms } from "./connection";
import { lastKnownPlayer } from "./identity";
import { roomsWithWaiting } from "./outbox";

/** Rooms that won't have this player, and so are not tried again by this page. */
const closed = new Set<string>();

/** Joins a room unseen, for as long as it takes to send its waiting moves. */
function sendTo(room: string, onRefused: () => void): void {
  const connection = new Connection(room, true, true);
  connection.news.subscribe(() => connection.news.get()?.type === "refusal" && onRefused());
  const stop = connection.state.subscribe(() => {
    const { status, turnedAway } = connection.state.get();
    const isWaiting = roomsWithWaiting(lastKnownPlayer()?.id ?? "").includes(room);
    if (turnedAway) closed.add(room);
    else if (status !== "online" || isWaiting) return;
    stop();
    connection.close();
    noteStale();
  });
  connection.open();
}

/** Sends the device's waiting moves for every room that this page doesn't have open. */
export function sendWaitingMoves(onRefused: () => void): void {
  for (const room of roomsWithWaiting(lastKnownPlayer()?.id ?? ""))
    if (!closed.has(room) && !openRooms().includes(room)) sendTo(room, onRefused);
}
