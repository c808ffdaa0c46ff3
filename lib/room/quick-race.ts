import type { Instant } from "../basics/time";
import { isComputer, peopleAmong } from "./computers";
import { accept, type Decision, refuse } from "./decision";
import { cutShort, type MistakesOn } from "./endings";
import { rulesOf } from "./modes";
import { isConnected } from "./presence";
import { isDone, type Member, playersOf, type Room } from "./room";
import { sameDifficulty } from "./rounds";
import { dropped, nextPlayers } from "./seating";

/* A quick race has no host, so these rules stand in for one. */

/** All who ask within this long of the first are sent to one room. */
export const MEETING_MS = 5000;
/** The room waits longer, so that the last of them can arrive. With the countdown, it is well within 15 seconds. */
const GATHERING_MS = 7000;

export const gatheredAt = (room: Room): Instant => room.dealtAt + GATHERING_MS;

export function isDueToStart(room: Room, now: Instant): boolean {
  const { start, lanes } = rulesOf(room);
  if (start !== "by-itself" || room.startsAt !== null) return false;
  const people = nextPlayers(room, now).length;
  // After a race, a full room too gets a moment in which to leave.
  return people > 0 && (now >= gatheredAt(room) || (people === lanes && room.round === 1));
}

/** The people whom the next round waits for. Neither a computer nor somebody who has left holds it up. */
const stillRacing = (room: Room): Member[] =>
  peopleAmong(playersOf(room)).filter((player) => !isDone(player) && isConnected(player));

export function raceAgain(room: Room, mistakesOn: MistakesOn): Decision {
  if (room.startsAt === null || stillRacing(room).length > 0) return refuse("not-finished");
  const ending = room.endedAt === null ? [cutShort(room, mistakesOn)] : [];
  return {
    ...accept(
      ...playersOf(room)
        .filter(({ id }) => isComputer(id))
        .map(dropped),
    ),
    ending,
    deal: { round: room.round + 1, difficulty: sameDifficulty(room) },
  };
}
