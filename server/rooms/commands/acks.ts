import type { Accepted, Ack } from "@/lib/protocol/socket";
import { type Refusal, REFUSALS } from "@/lib/room/decision";
import { gridFor, isFullButWrong, type PlayerId, type Room } from "@/lib/room/room";
import { conflictsOf } from "@/lib/sudoku/candidates";
import { say } from "@/lib/words/words";
import type { EarlierResult } from "../../log/room-log";

export const refusalAck = (code: Refusal): Ack => ({
  ok: false,
  error: { code, message: say(REFUSALS[code]) },
});

/** `room` is as the command left it. */
export function acceptedAck(room: Room, player: PlayerId, seq: number): Accepted {
  const grid = gridFor(room, player);
  const ack = { ok: true, seq, conflicts: conflictsOf(grid, room.rules) } as const;
  return isFullButWrong(room, player, grid) ? { ...ack, wrong: true } : ack;
}

/** The answer to a number that has been used before. */
export function repeatAck(room: Room, player: PlayerId, earlier: EarlierResult | null): Ack {
  if (!earlier) return refusalAck("stale-number");
  if ("seq" in earlier) return acceptedAck(room, player, earlier.seq);
  return earlier.refusal ? refusalAck(earlier.refusal) : acceptedAck(room, player, room.seq);
}
