import { parseKey } from "@/lib/links/key";
import type { EventBody } from "@/lib/room/events";
import { memberOf, type PlayerId } from "@/lib/room/room";
import { sharedRoomIdOf } from "../log/room-log";
import type { Rooms } from "../rooms/rooms";
import type { Store } from "../store/store";

/** Removes a player from a shared room, as its host could, and lifts any lock that they may have set. */
export async function removeFromRoom(
  store: Store,
  rooms: Rooms,
  room: string,
  player: PlayerId,
): Promise<void> {
  const key = parseKey(room);
  if (!key.ok) return;
  const member = await store.games.idIn(key.value, player);
  if (!(await store.events.formerMember(sharedRoomIdOf(key.value), member))) return;
  const events: EventBody[] = [
    { type: "role", member, role: "removed", watching: false },
    { type: "options", options: { locked: false } },
  ];
  await rooms.open(key.value, member).record((state) => (memberOf(state, member) ? events : []));
}
