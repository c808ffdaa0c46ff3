import type { Instant } from "../../basics/time";
import { countEmpty } from "../../sudoku/grid";
import type { EventBody } from "../events";
import { isConnected } from "../members/presence";
import { modeOf } from "../modes";
import {
  givensFor,
  isDone,
  isFinal,
  playersOf,
  type Member,
  type OpenResults,
  type PlayerId,
  type Room,
} from "../room";
import { COUNTDOWN_MS, startOf } from "../time/clock";
import { humansAmong } from "./computers";

/** So many digits, as a share of all that a player has to find. Handicaps are compared by this. */
export const fractionDone = (room: Room, player: PlayerId, digits: number): number =>
  digits / countEmpty(givensFor(room, player));

/** The digits a minute that a player found in this round, so far as it counts. */
export function speedOf(room: Room, { id, finish, tally }: Member): number {
  const [digits, ms] =
    tally === null
      ? [finish ? countEmpty(givensFor(room, id)) : 0, finish?.timeMs ?? 0]
      : [Math.max(0, tally), Number(room.endedAt) - Number(startOf(room, id))];
  return Math.round((600_000 * digits) / Math.max(1000, ms)) / 10;
}

/** Everyone who has taken part in a round, even if they have since been removed. */
export const participantsOf = (room: Room): Member[] =>
  room.members.filter(({ role, finish, place }) => role === "player" || (finish ?? place) !== null);

export const areTeammates = (
  a: Pick<Member, "id" | "team">,
  b: Pick<Member, "id" | "team">,
): boolean => (a.team ?? a.id) === (b.team ?? b.id);

const isOut = ({ role, gaveUp }: Member): number => Number(role !== "player") * 2 + Number(gaveUp);

/** One member stands for each team: the best scorer of those who are still in. Anyone else stands for themselves. */
export function onePerTeam(members: readonly Member[]): Member[] {
  const ranked = members.toSorted((a, b) => isOut(a) - isOut(b) || b.score - a.score);
  return members.filter(
    (member) =>
      member.team === undefined || member === ranked.find(({ team }) => team === member.team),
  );
}

const finishedAt = ({ finish, tally }: Member): Instant | null =>
  tally === null ? (finish?.at ?? null) : null;

interface Standing {
  readonly member: Member;
  readonly place: number;
  /** One, and one more for each rival who is not ahead. A final gives none. */
  readonly points: number;
}

/**
 * A round's results, from its finishes alone: finishers by time, then those who were cut short by their digits.
 * Equal digits share a place. Of two equal times, the first to arrive is ahead. A team's result is each member's.
 */
function standingsIn(room: Room): Standing[] {
  const everyone = participantsOf(room);
  const field = onePerTeam(everyone);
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
  ].flatMap(({ member, ahead }) =>
    everyone
      .filter((each) => areTeammates(each, member))
      .map((each) => ({
        member: each,
        place: ahead + 1,
        points: isFinal(room) ? 0 : field.length - ahead,
      })),
  );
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
