import type { Instant, Span } from "../../basics/time";
import type { Grid } from "../../sudoku/grid";
import { type Command, worksOffline } from "../commands";
import { type RoomEvent, timeOf } from "../events";
import { modeOf } from "../modes";
import { boardOf, memberOf, type Phase, type PlayerId, type Room, teamOf } from "../room";
import { elapsedAt, resumedAt, STOPPED, type Stopwatch, withCounted } from "./stopwatch";

export const COUNTDOWN_MS = 3000;
const FASTEST_MS_PER_CELL = 400;
/** A shorter wait for the store is not worth a separate `madeAt` in the log. */
const USUAL_WAIT_MS = 100;

/** Spectators start last, so that a second tab can't see the puzzle during somebody's head start. */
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
  const { tally = null } = memberOf(room, viewer) ?? {};
  // Those who watch a team's board see its time too.
  const finish = teamOf(room, viewer).find((member) => member.finish)?.finish;
  if (finish) return finish.timeMs;
  const until = tally === null ? Math.min(now, room.endedAt ?? now) : now;
  if (modeOf(room).clock === "attended") return elapsedAt(room.stopwatch, until);
  return Math.max(0, until - (startOf(room, viewer) ?? until));
}

export const isTooFast = (givens: Grid, timeMs: number): boolean =>
  timeMs < FASTEST_MS_PER_CELL * givens.filter((digit) => digit === 0).length;

interface Delivery {
  /** The time in which the server could not have heard of the command. */
  readonly offlineSpan: Span | undefined;
  /** When it first reached the server, which may then have been unable to save it. */
  readonly arrivedAt: Instant;
  readonly now: Instant;
}

/**
 * When a command counts as made. Its `madeAt` is used only inside `offlineSpan`, and never before the start
 * or the board's latest move.
 */
export function timeOfCommand(
  room: Room,
  player: PlayerId,
  command: Command,
  { offlineSpan, arrivedAt, now }: Delivery,
): Instant {
  if (!worksOffline(command)) return now;
  const earliest = Math.max(startOf(room, player) ?? now, boardOf(room, player).movedAt);
  if (modeOf(room).clock === "arrival")
    return now - arrivedAt > USUAL_WAIT_MS ? Math.min(Math.max(arrivedAt, earliest), now) : now;
  if (command.madeAt === undefined || !offlineSpan) return now;
  const [from, to] = offlineSpan;
  const time = Math.max(command.madeAt, from, earliest);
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
      const summed = { until: event.at, ms: elapsedAt(stopwatch, event.at - event.ms) };
      return { ...STOPPED, summed, runningSince: event.at };
    }
    case "clock":
      return { ...withCounted(stopwatch, event.counted), runningSince: event.runningSince };
    default:
      return stopwatch;
  }
}
