import type { Instant } from "../basics/time";
import { endIfOutOfTime, endIfOver, type MistakesOn } from "./endings";
import type { EventBody } from "./events";
import { passHost } from "./host";
import { updatePlaces } from "./places";
import { endIfDeserted } from "./quick-race";
import type { Room } from "./room";
import { dropAbsentees, seatLatecomer } from "./seating";

/**
 * The next thing that follows from a room's state, with no command asking for it. The server records
 * these until there are none, after each change but a move, and as time passes.
 */
export function followUps(
  room: Room,
  now: Instant,
  upSince: Instant,
  mistakesOn: MistakesOn,
): EventBody[] {
  const rules = [
    () => updatePlaces(room),
    () => endIfOver(room),
    () => endIfOutOfTime(room, now, upSince, mistakesOn),
    () => endIfDeserted(room, now, mistakesOn),
    () => seatLatecomer(room, now),
    () => passHost(room, now, upSince),
    () => dropAbsentees(room, now),
  ];
  for (const rule of rules) {
    const events = rule();
    if (events.length > 0) return events;
  }
  return [];
}
