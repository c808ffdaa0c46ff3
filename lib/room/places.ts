import type { Instant } from "../basics/time";
import { countFilled } from "../sudoku/grid";
import { COUNTDOWN_MS, startOf } from "./clock";
import { peopleAmong } from "./computers";
import type { EventBody } from "./events";
import { rulesOf } from "./modes";
import { GRACE_MS, isConnected, isGone } from "./presence";
import {
  type Finish,
  givensFor,
  isDone,
  type Member,
  type PlayerId,
  playersOf,
  type Room,
} from "./room";

/** When everyone loses the network together, the first one back waits this long for the rest. */
const RECONNECT_MS = 20_000;

type Finisher = Member & { readonly finish: Finish };

/** Those who have finished and have no place yet, the first over the line first. */
export function unplacedOf(room: Room): Finisher[] {
  if (!rulesOf(room).hasPlaces) return [];
  return room.members
    .filter((member): member is Finisher => member.finish !== null && member.place === null)
    .sort((a, b) => a.finish.at - b.finish.at || a.finish.receivedAt - b.finish.receivedAt);
}

/** The rivals who may have finished before this player, without the server having heard yet. */
export function awaitedBy(room: Room, { finish, connectedAt }: Member, now: Instant): Member[] {
  if (!finish || room.endedAt !== null || now - finish.receivedAt >= GRACE_MS) return [];
  if (rulesOf(room).clock === "arrival") return [];
  // Whoever left before the countdown never had the puzzle.
  const hasPlayed = (rival: Member): boolean =>
    isConnected(rival) || rival.leftAt > (startOf(room, rival.id) ?? 0) - COUNTDOWN_MS;
  const mayBeBackSoon = (rival: Member): boolean =>
    !isGone(rival, now) || now - connectedAt < RECONNECT_MS;
  return peopleAmong(playersOf(room)).filter(
    (rival) =>
      !isDone(rival) && rival.heardAt < finish.at && hasPlayed(rival) && mayBeBackSoon(rival),
  );
}

/** Settles the next place, once nobody is awaited. It scores a point, and one for each rival behind. */
export function nextPlace(room: Room, now: Instant): EventBody[] {
  const finisher = unplacedOf(room).at(0);
  if (!finisher || awaitedBy(room, finisher, now).length > 0) return [];
  const behind = room.members.filter(
    ({ id, role, finish, place }) =>
      id !== finisher.id && place === null && (role === "player" || finish !== null),
  );
  return [
    {
      type: "placed",
      member: finisher.id,
      place: placesGiven(room) + 1,
      points: 1 + behind.length,
    },
  ];
}

/** So many digits, as a share of all that a player has to find. Handicaps are compared by this. */
export const doneBy = (room: Room, player: PlayerId, digits: number): number =>
  digits / (81 - countFilled(givensFor(room, player)));

/** Places those whom the round's end cut short, behind the finishers. Equals share a place. */
export function placeTheRest(room: Room): EventBody[] {
  const unplaced = playersOf(room).filter(({ place }) => place === null);
  const rest = unplaced.flatMap(({ id, tally }) =>
    tally === null ? [] : [{ id, done: doneBy(room, id, tally) }],
  );
  return rest
    .sort((a, b) => b.done - a.done)
    .map(({ id, done }) => {
      const ahead = rest.filter((other) => other.done > done).length;
      return {
        type: "placed",
        member: id,
        place: placesGiven(room) + ahead + 1,
        points: unplaced.length - ahead,
      };
    });
}

export const placesGiven = (room: Room): number =>
  room.members.filter(({ place }) => place !== null).length;
