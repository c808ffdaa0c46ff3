import { rulesOf } from "@/lib/room/modes";
import { unplacedOf } from "@/lib/room/places";
import { isConnected } from "@/lib/room/presence";
import { isDone, playersOf, type Room } from "@/lib/room/room";

/** What ending a round does, for the question that is asked first. */
export function endWarningOf(room: Room): string {
  const isCutOff = playersOf(room).some((player) => !isDone(player) && !isConnected(player));
  const mayLoseFinish = rulesOf(room).hasPlaces && (isCutOff || unplacedOf(room).length > 0);
  const warning =
    " A player who is offline may have finished. They would be placed after the others, and not at all once you press Rematch.";
  return `It ends for everyone, finished or not.${mayLoseFinish ? warning : ""}`;
}
