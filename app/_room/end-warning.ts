import { rulesOf } from "@/lib/room/modes";
import { unplacedOf } from "@/lib/room/places";
import { isConnected } from "@/lib/room/presence";
import { isDone, playersOf, type Room } from "@/lib/room/room";

/** What ending a round does, for the question that is asked first. */
export function endWarningOf(room: Room): string {
  const isCutOff = playersOf(room).some((player) => !isDone(player) && !isConnected(player));
  const mayLoseFinish = rulesOf(room).hasPlaces && (isCutOff || unplacedOf(room).length > 0);
  const warning =
    " A player who is offline may have finished, but only the digits that have arrived will count.";
  const rest = rulesOf(room).hasPlaces
    ? " Those who haven’t finished are placed by their right digits."
    : "";
  return `It ends for everyone, finished or not.${rest}${mayLoseFinish ? warning : ""}`;
}
