import { apply } from "@/lib/room/apply";
import type { RoomEvent } from "@/lib/room/events";
import type { Mode } from "@/lib/room/modes";
import { emptyRoom, type Room } from "@/lib/room/room";

/** The events inside a `late` event, or else the event itself. */
export const unwrapLate = (event: RoomEvent): readonly RoomEvent[] =>
  event.type === "late"
    ? (event.events ?? []).map((each) => ({ ...each, seq: event.seq }))
    : [event];

/** From the start of a log, the room as each round left it, with whatever has arrived for that round since. */
export function roundStates(
  mode: Mode,
  log: readonly RoomEvent[],
  step = apply,
): Map<number, Room> {
  const states = new Map<number, Room>();
  let room = emptyRoom(mode);
  for (const event of log) {
    const earlier = event.type === "late" && states.get(event.round);
    if (earlier) states.set(earlier.round, unwrapLate(event).reduce(step, earlier));
    room = step(room, event);
    // In a log that stops at a late event's own round, the state is the one just set.
    if (!earlier || earlier.round !== room.round) states.set(room.round, room);
  }
  return states;
}
