import type { Span } from "../basics/spans";
import type { Instant } from "../basics/time";
import type { Grid } from "../sudoku/grid";
import { type Command, worksOffline } from "./commands";
import { type RoomEvent, timeOf } from "./events";
import { rulesOf } from "./modes";
import { boardOf, memberOf, type Phase, type PlayerId, type Room } from "./room";
import { readingAt, resumedAt, STOPPED, type Stopwatch, withCounted } from "./stopwatch";

export const COUNTDOWN_MS = 3000;
const FASTEST_MS_PER_CELL = 400;

/** Spectators start with the last, so that a second tab can't look on someone's head start. */
export function startOf(room: Room, viewer: PlayerId): Instant | null {
  if (room.startsAt === null) return null;
  const member = memberOf(room, viewer);
  return room.startsAt - (member?.role === "player" ? member.headStartMs : 0);
}

/** Follows from stored times alone, so a restart in mid-countdown needs no timer to survive. */
export function phaseOf(room: Room, viewer: PlayerId, now: Instant): Phase {
  if (now >= (room.endedAt ?? room.endsAt ?? Infinity)) return "finished";
  const start = startOf(room, viewer);
  if (start === null) return "lobby";
  return now < start ? "countdown" : "playing";
}

/** The viewer's time so far. It runs on for one who may still finish after the round's end. */
export function elapsedOf(room: Room, viewer: PlayerId, now: Instant): number {
  const { finish, tally = null } = memberOf(room, viewer) ?? {};
  if (finish) return finish.timeMs;
  const until = tally === null ? Math.min(now, room.endedAt ?? now) : now;
  if (rulesOf(room).clock === "attended") return readingAt(room.stopwatch, until);
  return Math.max(0, until - (startOf(room, viewer) ?? until));
}

export const isTooFast = (givens: Grid, timeMs: number): boolean =>
  timeMs < FASTEST_MS_PER_CELL * givens.filter((digit) => digit === 0).length;

/**
 * When a command counts as made. Its own `madeAt` is taken only inside `unheard`, the time in which
 * the server could not have heard of it, and never before the start or the board's latest move.
 */
export function timeOfCommand(
  room: Room,
  player: PlayerId,
  command: Command,
  unheard: Span | undefined,
  now: Instant,
): Instant {
  const { madeAt } = command;
  if (madeAt === undefined || !unheard || !worksOffline(command)) return now;
  if (rulesOf(room).clock === "arrival") return now;
  const [from, to] = unheard;
  const earliest = Math.max(from, startOf(room, player) ?? now, boardOf(room, player).movedAt);
  const time = Math.max(madeAt, earliest);
  return time < to ? Math.min(time, now) : now;
}

export function stopwatchAfter(stopwatch: Stopwatch, event: RoomEvent): Stopwatch {
  switch (event.type) {
    case "round":
      return STOPPED;
    case "start":
      return { ...stopwatch, runningSince: event.startsAt };
    case "paused":
      return { ...stopwatch, pausedAt: timeOf(event) };
    case "resumed":
      return resumedAt(stopwatch, timeOf(event));
    case "absent": {
      const summed = { until: event.at, ms: readingAt(stopwatch, event.at - event.ms) };
      return { ...STOPPED, summed, runningSince: event.at };
    }
    case "clock":
      return { ...withCounted(stopwatch, event.counted), runningSince: event.runningSince };
    default:
      return stopwatch;
  }
}
