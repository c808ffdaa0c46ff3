import { pluralise } from "@/lib/basics/format";
import { humansAmong } from "@/lib/room/race/computers";
import type { Member } from "@/lib/room/room";

/** " and 2 computers", to follow a count of the people among these. */
function andComputers(players: readonly Member[]): string {
  const count = players.length - humansAmong(players).length;
  return count > 0 ? ` and ${pluralise(count, "computer")}` : "";
}

export const describePlayers = (players: readonly Member[]): string =>
  pluralise(humansAmong(players).length, "player") + andComputers(players);
