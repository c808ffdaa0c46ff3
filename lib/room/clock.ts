import type { Instant } from "../basics/time";
import type { Grid } from "../sudoku/grid";
import { memberOf, type Phase, type PlayerId, type Room } from "./room";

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
  if (room.endedAt !== null) return "finished";
  const start = startOf(room, viewer);
  if (start === null) return "lobby";
  return now < start ? "countdown" : "playing";
}

/** What the viewer's clock shows. */
export function elapsedOf(room: Room, viewer: PlayerId, now: Instant): number {
  const until = room.endedAt ?? room.pausedAt ?? now;
  return (
    memberOf(room, viewer)?.finish?.timeMs ??
    Math.max(0, until - (startOf(room, viewer) ?? until) - room.stoppedMs)
  );
}

export const isTooFast = (givens: Grid, timeMs: number): boolean =>
  timeMs < FASTEST_MS_PER_CELL * givens.filter((digit) => digit === 0).length;
