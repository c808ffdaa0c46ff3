import { formatKey } from "../links/key";
import { randomKey } from "../links/random-names";
import type { Difficulty } from "../sudoku/difficulty";
import { invalidateCache } from "./api";
import { lastKnownPlayer } from "./identity";
import { roomsWithWaiting } from "./outbox";
import { openRooms, RoomConnection } from "./room-connection";
import { markSpare, removeOtherSpares, spares } from "./spare-puzzles";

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

/** Busy with one, or refused: then this page doesn't try again. */
let mayFetchSpare = true;

/** Opens a new solo room out of sight, which saves it on the device. Its clock doesn't run. */
export function fetchSpare(difficulty: Difficulty): void {
  if (!mayFetchSpare) return;
  mayFetchSpare = false;
  const room = formatKey(randomKey("solo", difficulty));
  if (!markSpare(room, difficulty)) return;
  const connection = new RoomConnection(room, false, true);
  const stop = connection.state.subscribe(({ status, joinError }) => {
    if (status !== "online" && !joinError) return;
    stop();
    connection.close();
    mayFetchSpare = spares().some((spare) => spare.room === room);
    removeOtherSpares(difficulty);
  });
  connection.open();
}
