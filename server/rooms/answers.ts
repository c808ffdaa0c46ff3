import type { Accepted, Ack } from "../../lib/protocol/socket";
import { type Refusal, REFUSALS } from "../../lib/room/decision";
import { gridFor, isFullButWrong, type PlayerId, type Room } from "../../lib/room/room";
import { conflictsOf } from "../../lib/sudoku/candidates";

export const refused = (code: Refusal): Ack => ({
  ok: false,
  error: { code, message: REFUSALS[code] },
});

/** `room` is as the command left it. */
export function accepted(room: Room, player: PlayerId, seq: number): Accepted {
  const ack = { ok: true, seq, conflicts: conflictsOf(gridFor(room, player)) } as const;
  return isFullButWrong(room, player) ? { ...ack, wrong: true } : ack;
}
