import { rulesOf } from "../lib/room/modes";
import type { PlayerId } from "../lib/room/room";
import { FORGOTTEN_NAME } from "../lib/room/visible-room";
import type { Changes } from "./changes";
import type { Rooms } from "./rooms/rooms";
import type { Players } from "./store/players";
import type { Store } from "./store/store";

/* Changes to a player that have to reach every room they were in. */

/** Brings new names to the rooms in memory, whichever process changed them. */
export class Renames {
  /** `seen` is how many renames there had been when the site started. */
  constructor(
    private readonly players: Players,
    private readonly rooms: Rooms,
    private readonly changes: Changes,
    private seen: number,
  ) {}

  async catchUp(): Promise<void> {
    const count = await this.players.renameCount();
    if (count === this.seen) return;
    const renamed = await this.players.renamedAfter(this.seen);
    this.seen = count;
    await Promise.all(renamed.map(({ id, name }) => this.rooms.rename(id, name)));
    for (const { id } of renamed) this.changes.note(...(await this.changes.topicsOf(id)));
  }
}

/** It is first an event, so that rooms in memory take it up on any node. Then older ones are rewritten. */
export async function forgetPlayer(store: Store, rooms: Rooms, player: PlayerId): Promise<void> {
  rooms.dismiss(player, { code: "forbidden", message: "This player's data has been deleted." });
  const visited = await store.personalData.rooms(player);
  for (const { id, key } of visited) {
    await rooms
      .open(key, player)
      .record((room) => (room.seq > 0 ? [{ type: "forgotten", member: player }] : []));
    if (rulesOf(key).isShared)
      await store.personalData.redact(player, id, FORGOTTEN_NAME, { chat: true });
  }
  await store.personalData.erase(player, visited);
}

/** Gives a player another name, and leaves the old one nowhere. */
export async function replaceName(store: Store, player: PlayerId, name: string): Promise<void> {
  await store.players.rename(player, name);
  for (const { id } of await store.personalData.rooms(player))
    await store.personalData.redact(player, id, name, { chat: false });
}
