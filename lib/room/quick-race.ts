import type { Instant } from "../basics/time";
import { isComputer, peopleAmong } from "./computers";
import { accept, type Decision, refuse } from "./decision";
import { cutShort, type MistakesOn } from "./endings";
import type { EventBody } from "./events";
import { rulesOf } from "./modes";
import { isAround, isGone } from "./presence";
import { isDone, isRunning, type Member, playersOf, type Room } from "./room";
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
export const stillRacing = (room: Room, now: Instant): Member[] =>
  peopleAmong(playersOf(room)).filter((player) => !isDone(player) && isAround(player, now));

/** Ends a race that has a result, once all who are not done have gone. */
export function endIfDeserted(room: Room, now: Instant, mistakesOn: MistakesOn): EventBody[] {
  if (rulesOf(room).start !== "by-itself" || !isRunning(room)) return [];
  const players = playersOf(room);
  const isOver =
    peopleAmong(players).some(isDone) &&
    players.every((player) => isDone(player) || isGone(player, now));
  return isOver ? [cutShort(room, mistakesOn)] : [];
}

export function raceAgain(room: Room, now: Instant, mistakesOn: MistakesOn): Decision {
  if (room.startsAt === null || stillRacing(room, now).length > 0) return refuse("not-finished");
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
