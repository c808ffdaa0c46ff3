import type { Ack } from "@/lib/protocol/socket";
import { ruledOutOn } from "@/lib/room/board/ruled-out";
import { boardOf, gridFor, mayGetHelp, memberOf, type Room } from "@/lib/room/room";
import { mistakesOn, puzzleOf, wronglyRuledOut } from "../../engine/referee";
import type { ReceivedCommand } from "../connections/connection";
import type { RoomDependencies } from "../dependencies";

/** Adds to an ack what a hint or a check has asked for. `room` is as the command left it. */
export async function withHelp(
  { hint }: Pick<RoomDependencies, "hint">,
  ack: Ack,
  room: Room,
  { player, command }: ReceivedCommand,
): Promise<Ack> {
  // Sending an old number again must not get help in a later round, or once help is turned off.
  const mayHelp = memberOf(room, player)?.helped && mayGetHelp(room, player) && !room.ranked;
  if (!ack.ok || !mayHelp || (command.type !== "check" && command.type !== "hint")) return ack;
  const [board, grid] = [boardOf(room, player), gridFor(room, player)];
  const ruledOut = ruledOutOn(grid, board, command.autoCandidates);
  const wrongMarks = wronglyRuledOut(room, ruledOut);
  return command.type === "check"
    ? { ...ack, wrongMarks, mistakes: mistakesOn(room, board) }
    : { ...ack, wrongMarks, hint: await hint(puzzleOf(room), grid, ruledOut) };
}
