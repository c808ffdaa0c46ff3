import type { Instant } from "../basics/time";
import type { EventBody } from "./events";
import { reassignHost } from "./members/host";
import { removeAbsentMembers, seatFinalists, seatLatecomer } from "./members/seating";
import { endIfOver, endIfTimeIsUp, type MistakesOn } from "./race/endings";
import { updatePlaces } from "./race/places";
import { endIfDeserted } from "./race/quick-race";
import { findTeam } from "./race/teams";
import type { Room } from "./room";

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
    () => endIfTimeIsUp(room, now, upSince, mistakesOn),
    () => endIfDeserted(room, now, mistakesOn),
    () => seatLatecomer(room, now),
    () => seatFinalists(room, now),
    () => findTeam(room),
    () => reassignHost(room, now, upSince),
    () => removeAbsentMembers(room, now),
  ];
  for (const rule of rules) {
    const events = rule();
    if (events.length > 0) return events;
  }
  return [];
}
