import { FORGOTTEN_NAME } from "../lib/room/events";
import { isShared } from "../lib/room/key";
import { memberOf, type PlayerId } from "../lib/room/room";
import type { Rooms } from "./rooms/rooms";
import type { Store } from "./store/store";

/*
 * Changes to a player that have to reach every room they were in. Each is first an event, so that
 * rooms in memory take it up, on any node; only then are the older events rewritten.
 */

export async function forgetPlayer(store: Store, rooms: Rooms, player: PlayerId): Promise<void> {
  rooms.dismiss(player, { code: "forbidden", message: "This player's data has been deleted." });
  const visited = await store.personalData.rooms(player);
  for (const { id, key } of visited) {
    await rooms
      .open(key, player)
      .record((room) => (memberOf(room, player) ? [{ type: "forgotten", member: player }] : []));
    if (isShared(key.mode))
      await store.personalData.redact(player, id, FORGOTTEN_NAME, { chat: true });
  }
  await store.personalData.erase(player, visited);
}

export async function replaceName(
  store: Store,
  rooms: Rooms,
  player: PlayerId,
  name: string,
): Promise<void> {
  await store.players.rename(player, name);
  for (const { id, key } of await store.personalData.rooms(player)) {
    await rooms.rename(player, name, [rooms.open(key, player)]);
    await store.personalData.redact(player, id, name, { chat: false });
  }
}
