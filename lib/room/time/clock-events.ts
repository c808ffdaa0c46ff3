import { clipSpans, type Instant, mergeSpans, type Span, totalDuration } from "../../basics/time";
import type { EventBody } from "../events";
import { modeOf } from "../modes";
import { isDone, isRunning, memberOf, type PlayerId, playersOf, type Room } from "../room";
import { runningUntil } from "./stopwatch";

/* The `clock` events of solo and co-op, whose time runs while a player has the board on screen. */

const isAttended = (room: Room): boolean => modeOf(room).clock === "attended";

/** The players' tabs that show the board, by id, each with when it began to. */
function visibleTabs(room: Room): Map<string, Instant> {
  const tabs = playersOf(room).flatMap((player) => player.tabs.filter(({ away }) => !away));
  return new Map(tabs.map(({ id, since }) => [id, Math.max(since, room.startsAt ?? 0)]));
}

/** A tab may have gone well before the server learnt of it. */
function timeOfChange(events: readonly EventBody[], now: Instant): Instant {
  const [event] = events;
  if (event.type === "disconnected") return event.leftAt;
  return event.type === "visibility" ? (event.since ?? now) : now;
}

/** The events that update the stopwatch after a room has gone from `before` to `after`. */
export function clockEventsFor(
  before: Room,
  events: readonly EventBody[],
  after: Room,
): EventBody[] {
  if (!isAttended(after) || !isRunning(after)) return [];
  const onlookers = visibleTabs(after);
  const runningSince = onlookers.size > 0 ? Math.min(...onlookers.values()) : null;
  const counted =
    before.round === after.round
      ? spansEnded(before, onlookers, timeOfChange(events, after.at))
      : [];
  const isNews = counted.length > 0 || runningSince !== after.stopwatch.runningSince;
  return isNews ? [{ type: "clock", counted, runningSince }] : [];
}

function spansEnded(
  before: Room,
  stillLooking: ReadonlyMap<string, Instant>,
  time: Instant,
): Span[] {
  const onlookers = visibleTabs(before);
  const { runningSince } = before.stopwatch;
  // Logs of release 1.0 have no tabs, so their last event ends the span.
  if (onlookers.size === 0 && runningSince !== null) return mergeSpans([[runningSince, before.at]]);
  const gone = [...onlookers].filter(([tab]) => !stillLooking.has(tab));
  return mergeSpans(gone.map(([, since]) => [since, time]));
}

/** Adds the spans in which a device says that it showed the board while offline. */
export function countTimeShown(
  room: Room,
  player: PlayerId,
  shown: readonly Span[],
  now: Instant,
): EventBody[] {
  const member = memberOf(room, player);
  if (!isAttended(room) || room.startsAt === null || member?.role !== "player" || isDone(member))
    return [];
  const { stopwatch } = room;
  const counted = clipSpans(shown, [
    Math.max(room.startsAt, stopwatch.summed.until),
    room.endedAt ?? now,
  ]);
  // Ignore pauses, since a resume may still be on its way.
  const known = runningUntil(stopwatch, now);
  const addsTime = totalDuration([...known, ...counted]) > totalDuration(known);
  return addsTime ? [{ type: "clock", counted, runningSince: stopwatch.runningSince }] : [];
}
