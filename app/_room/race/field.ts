import { counted } from "@/lib/basics/prose";
import { peopleAmong } from "@/lib/room/computers";
import type { Member } from "@/lib/room/room";

/** " and 2 computers", to follow a count of the people among these. */
export function andComputers(players: readonly Member[]): string {
  const count = players.length - peopleAmong(players).length;
  return count > 0 ? ` and ${counted(count, "computer")}` : "";
}

export const fieldInWords = (players: readonly Member[]): string =>
  counted(peopleAmong(players).length, "player") + andComputers(players);
