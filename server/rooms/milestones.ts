import type { Day } from "../../lib/basics/dates";
import type { Instant } from "../../lib/basics/time";
import type { ResultStatus } from "../../lib/protocol/http";
import type { RoomEvent } from "../../lib/room/events";
import type { Mode } from "../../lib/room/key";
import type { PlayerId, Room } from "../../lib/room/room";
import type { Level } from "../../lib/sudoku/difficulty";

/** What an event means outside its room. It is stored in the same transaction, so exactly once. */
export type Milestone =
  | { readonly type: "opened"; readonly at: Instant }
  | { readonly type: "visit"; readonly player: PlayerId; readonly seq: number }
  | {
      readonly type: "begun";
      readonly player: PlayerId;
      readonly round: number;
      readonly mode: Mode;
      readonly difficulty: Level;
      readonly seed: string | null;
      readonly at: Instant;
    }
  /** Without a player, for everyone who had begun. */
  | {
      readonly type: "over";
      readonly player?: PlayerId;
      readonly round: number;
      readonly timeMs?: number;
      readonly helped?: boolean;
      readonly flagged?: boolean;
    }
  | {
      readonly type: "result";
      readonly player: PlayerId;
      readonly date: Day;
      readonly difficulty: Level;
      readonly timeMs: number;
      readonly status: ResultStatus;
    };

const NONE: readonly Milestone[] = [];

/** `room` is as it was before the event. */
export function milestonesOf(
  room: Room,
  event: RoomEvent,
  dayAt: (instant: Instant) => Day,
): readonly Milestone[] {
  const { round, mode, difficulty, seed } = room;
  if (event.seq === 1) return [{ type: "opened", at: event.at }];
  switch (event.type) {
    case "move":
      return room.histories[event.member]
        ? NONE
        : [{ type: "begun", player: event.member, round, mode, difficulty, seed, at: event.at }];
    case "joined":
      return [{ type: "visit", player: event.member, seq: event.seq }];
    case "gave-up":
      return [{ type: "over", player: event.member, round }];
    case "ended":
      return [{ type: "over", round }];
    case "solved": {
      const { member: player, timeMs, flagged } = event;
      const helped = room.members.some(
        (member) => member.helped && (mode === "coop" || member.id === player),
      );
      const over = {
        type: "over",
        player: mode === "coop" ? undefined : player,
        round,
        timeMs,
        helped,
        flagged,
      } as const;
      if (mode !== "daily" || seed === null) return [over];
      // A game counts for the day that it began.
      const isLate = dayAt(room.startsAt ?? event.at) !== seed && !room.ranked;
      const status = isLate ? "late" : flagged ? "flagged" : room.ranked ? "ranked" : "helped";
      return [over, { type: "result", player, date: seed, difficulty, timeMs, status }];
    }
    default:
      return NONE;
  }
}
