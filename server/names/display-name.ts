import { rulesOf } from "@/lib/room/modes";
import { computerName, isComputer } from "@/lib/room/race/computers";
import type { PlayerId, Room } from "@/lib/room/room";
import { DELETED_NAME } from "@/lib/room/view/visible-room";
import { publicName } from "./public-name";

/** Looks up players' names. Deleted players are left out. */
export type NameLookup = (players: readonly PlayerId[]) => Promise<ReadonlyMap<PlayerId, string>>;

/** The name that a room shows for a player. Without `own`, they have been deleted. */
export function displayName(
  room: Pick<Room, "nicknames" | "mode">,
  player: PlayerId,
  own = DELETED_NAME,
): string {
  if (isComputer(player)) return computerName(player);
  if (own === DELETED_NAME) return own;
  return room.nicknames[player] ?? (rulesOf(room).isAmongStrangers ? publicName(player, own) : own);
}
