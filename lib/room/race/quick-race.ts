import type { Instant } from "../../basics/time";
import { apply } from "../apply";
import { accept, refuse, type RoundDecision } from "../decision";
import type { EventBody } from "../events";
import { isActive, isGone } from "../members/presence";
import { leftEvent, nextPlayers } from "../members/seating";
import { modeOf } from "../modes";
import { isDone, isRunning, type Member, playersOf, type Room, sameDifficulty } from "../room";
import { humansAmong, isComputer } from "./computers";
import { endEarly, type MistakesOn } from "./endings";
import { updatePlaces } from "./places";

/* A quick race has no host, so these rules stand in for one. */

/** All who ask within this long of the first are sent to one room. */
export const MATCHMAKING_MS = 5000;
/** The room waits longer, so that the last of them can arrive. With the countdown, it is well within 15 seconds. */
const LOBBY_MS = 7000;

export const lobbyEndsAt = (room: Room): Instant => room.dealtAt + LOBBY_MS;

export function isDueToStart(room: Room, now: Instant): boolean {
  const { start, lanes } = modeOf(room);
  if (start !== "by-itself" || room.startsAt !== null) return false;
  const people = nextPlayers(room, now).length;
  // After a race, a full room too gets a moment in which to leave.
  return people > 0 && (now >= lobbyEndsAt(room) || (people === lanes && room.round === 1));
}

/** The people whom the next round waits for. Neither a computer nor somebody who has left holds it up. */
export const stillRacing = (room: Room, now: Instant): Member[] =>
  humansAmong(playersOf(room)).filter((player) => !isDone(player) && isActive(player, now));

/** Ends a race that has a result, once all who are not done have gone. */
export function endIfDeserted(room: Room, now: Instant, mistakesOn: MistakesOn): EventBody[] {
  if (modeOf(room).start !== "by-itself" || !isRunning(room)) return [];
  const players = playersOf(room);
  const isOver =
    humansAmong(players).some(isDone) &&
    players.every((player) => isDone(player) || isGone(player, now));
  return isOver ? [endEarly(room, mistakesOn)] : [];
}

/** Ends the round under way, with its places, before the next round clears them. */
function endWithPlaces(room: Room, now: Instant, mistakesOn: MistakesOn): EventBody[] {
  const ended = endEarly(room, mistakesOn);
  return [ended, ...updatePlaces(apply(room, { ...ended, seq: room.seq + 1, at: now }))];
}

export function raceAgain(room: Room, now: Instant, mistakesOn: MistakesOn): RoundDecision {
  if (room.startsAt === null || stillRacing(room, now).length > 0) return refuse("not-finished");
  const computers = playersOf(room).filter(({ id }) => isComputer(id));
  return accept(
    ...(room.endedAt === null ? endWithPlaces(room, now, mistakesOn) : []),
    { type: "deal", round: room.round + 1, difficulty: sameDifficulty(room) },
    ...computers.map(leftEvent),
  );
}
