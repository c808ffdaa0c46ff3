import { rulesOf } from "@/lib/room/modes";
import type { Room } from "@/lib/room/room";

export function endWarningOf(room: Room): string {
  const rest = rulesOf(room).hasPlaces
    ? " Those who haven’t finished are placed by how far they got."
    : "";
  return `It ends for everyone, finished or not.${rest}`;
}
