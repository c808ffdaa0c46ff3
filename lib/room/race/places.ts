import type { Instant } from "../../basics/time";
import { countEmpty } from "../../sudoku/grid";
import type { EventBody } from "../events";
import { isConnected } from "../members/presence";
import { modeOf } from "../modes";
import {
  givensFor,
  isDone,
  type Member,
  type OpenResults,
  type PlayerId,
  playersOf,
  type Room,
} from "../room";
import { COUNTDOWN_MS, startOf } from "../time/clock";
import { humansAmong } from "./computers";

/** So many digits, as a share of all that a player has to find. Handicaps are compared by this. */
export const fractionDone = (room: Room, player: PlayerId, digits: number): number =>
  digits / countEmpty(givensFor(room, player));

/** Everyone who has taken part in a round, even if they have since been removed. */
export const participantsOf = (room: Room): Member[] =>
  room.members.filter(({ role, finish, place }) => role === "player" || (finish ?? place) !== null);

const finishedAt = ({ finish, tally }: Member): Instant | null =>
  tally === null ? (finish?.at ?? null) : null;

interface Standing {
  readonly member: Member;
  readonly place: number;
  /** One, and one more for each rival who is not ahead. */
  readonly points: number;
}

/**
 * A round's results, from its finishes alone: finishers by time, then those who were cut short by their digits.
 * Equal digits share a place. Of two equal times, the first to arrive is ahead.
 */
function standingsIn(room: Room): Standing[] {
  const field = participantsOf(room);
  const LAST = field.length + 1;
  const finishers = field
    .filter((member) => finishedAt(member) !== null)
    .sort(
      (a, b) =>
        Number(finishedAt(a)) - Number(finishedAt(b)) || (a.place ?? LAST) - (b.place ?? LAST),
    );
  const rest = field.flatMap((member) =>
    member.tally === null ? [] : [{ member, done: fractionDone(room, member.id, member.tally) }],
  );
  return [
    ...finishers.map((member, ahead) => ({ member, ahead })),
    ...rest.map(({ member, done }) => ({
      member,
      ahead: finishers.length + rest.filter((other) => other.done > done).length,
    })),
  ].map(({ member, ahead }) => ({ member, place: ahead + 1, points: field.length - ahead }));
}

/**
 * The events for places that have changed. A finished round's places change only if a finish or a digit
 * arrives late.
 */
export function updatePlaces(room: Room): EventBody[] {
  if (!modeOf(room).hasPlaces) return [];
  const standings = standingsIn(room);
  if (room.endedAt !== null && standings.every(({ member }) => member.place !== null)) return [];
  return standings
    .filter(({ member, place, points }) => member.place !== place || member.points !== points)
    .map(({ member, place, points }) => ({ type: "placed", member: member.id, place, points }));
}

/** Null where the server times every move itself, so that nothing can arrive late. */
export function openResultsOf(room: Room): OpenResults | null {
  const { hasPlaces, clock } = modeOf(room);
  if (!hasPlaces || clock !== "race") return null;
  const times = room.members.map((member) =>
    member.tally === null ? finishedAt(member) : room.endedAt,
  );
  // Whoever left before the countdown never had the puzzle.
  const hasPlayed = (player: Member): boolean =>
    isConnected(player) || player.leftAt > (startOf(room, player.id) ?? 0) - COUNTDOWN_MS;
  return {
    until: Math.max(0, ...times.map(Number)),
    unfinished: humansAmong(playersOf(room))
      .filter((player) => !isDone(player) && hasPlayed(player))
      .map(({ id }) => id),
  };
}

/** The players who may have offline progress in this round or, in a lobby, the last. */
export function awaitedPlayers(room: Room): { until: Instant; members: Member[] } {
  const { until = 0, unfinished = [] } = room.lastResults ?? openResultsOf(room) ?? {};
  const isAwaited = ({ id, role, heardAt }: Member): boolean =>
    heardAt < until && role !== "removed" && unfinished.includes(id);
  return { until, members: room.members.filter(isAwaited) };
}

/** The player who has won the match: they have enough wins, and more than anyone else. */
export function championOf({ members, options: { matchWins } }: Room): Member | undefined {
  const most = Math.max(matchWins ?? Infinity, ...members.map(({ wins }) => wins));
  const leaders = members.filter(({ wins }) => wins === most);
  return leaders.length === 1 ? leaders[0] : undefined;
}
