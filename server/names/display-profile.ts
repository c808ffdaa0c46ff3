import { COMPUTER_AVATAR, type Profile } from "@/lib/room/avatars";
import { modeOf } from "@/lib/room/modes";
import { computerName, isComputer } from "@/lib/room/race/computers";
import type { PlayerId, Room } from "@/lib/room/room";
import { DELETED_NAME } from "@/lib/room/view/visible-room";
import { publicName } from "./public-name";

/** Deleted players are left out. */
export type ProfileLookup = (
  players: readonly PlayerId[],
) => Promise<ReadonlyMap<PlayerId, Profile>>;

export const DELETED_PROFILE: Profile = { name: DELETED_NAME };

/** How a room shows a player. Without `own`, they have been deleted. */
export function displayProfile(
  room: Pick<Room, "nicknames" | "mode">,
  player: PlayerId,
  own = DELETED_PROFILE,
): Profile {
  if (isComputer(player)) return { name: computerName(player), avatar: COMPUTER_AVATAR };
  if (own.name === DELETED_NAME) return DELETED_PROFILE;
  const name = modeOf(room).isAmongStrangers ? publicName(player, own.name) : own.name;
  return { name: room.nicknames[player] ?? name, avatar: own.avatar };
}
