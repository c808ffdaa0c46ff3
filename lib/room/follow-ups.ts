import type { Instant } from "../basics/time";
import type { EventBody } from "./events";
import { passHost } from "./host";
import { nextPlace } from "./places";
import type { Room } from "./room";
import { endIfOver } from "./rounds";
import { dropAbsentees } from "./seating";

/**
 * The next thing that follows from a room's state, with no command asking for it. The server records
 * these until there are none, after each change but a move, and as time passes.
 */
export function followUps(room: Room, now: Instant, upSince: Instant): EventBody[] {
  const rules = [
    () => nextPlace(room, now),
    () => endIfOver(room),
    () => passHost(room, now, upSince),
    () => dropAbsentees(room, now),
  ];
  for (const rule of rules) {
    const events = rule();
    if (events.length > 0) return events;
  }
  return [];
}
