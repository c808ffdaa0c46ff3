import type { Accepted, Ack } from "../../lib/protocol/socket";
import { type Refusal, REFUSALS } from "../../lib/room/decision";
import { boardOf, memberOf, type PlayerId, type Room } from "../../lib/room/room";
import { conflictsOf } from "../../lib/sudoku/candidates";
import { gridFor, mistakesOn } from "./referee";

export const refused = (code: Refusal): Ack => ({
  ok: false,
  error: { code, message: REFUSALS[code] },
});

/** `room` is as the command left it. */
export function accepted(room: Room, player: PlayerId, seq: number): Accepted {
  const grid = gridFor(room, player);
  const ack = { ok: true, seq, conflicts: conflictsOf(grid) } as const;
  const isWrong =
    !grid.includes(0) &&
    !memberOf(room, player)?.finish &&
    mistakesOn(room, boardOf(room, player)).length > 0;
  return isWrong ? { ...ack, wrong: true } : ack;
}
