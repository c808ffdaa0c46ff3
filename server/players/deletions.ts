import { parseKey } from "@/lib/links/key";
import { Problem } from "@/lib/protocol/errors";
import { modeOf } from "@/lib/room/modes";
import type { PlayerId } from "@/lib/room/room";
import { DELETED_NAME } from "@/lib/room/view/visible-room";
import { phrase } from "@/lib/words/words";
import type { RoomId } from "../log/room-log";
import type { Rooms } from "../rooms/rooms";
import { pagesOf } from "../store/db/paging";
import type { DeletionSteps, Redaction } from "../store/players/deletion-steps";
import type { VisitedRoom } from "../store/players/player-events";
import type { Store } from "../store/store";

/* Deletes a player's data, or only their name, in small steps, so that no history holds up a game. */

async function redactRoom(
  erasures: DeletionSteps,
  player: PlayerId,
  id: RoomId,
  redaction: Redaction,
): Promise<void> {
  let seq: number | null = 0;
  while (seq !== null) seq = await erasures.redact(player, id, seq, redaction);
}

async function deleteRoom(erasures: DeletionSteps, id: RoomId): Promise<void> {
  let isGone = false;
  while (!isGone) isGone = await erasures.deleteRoomPart(id);
}

/** Renames a player, and removes the old name from the logs. */
export async function replaceName(
  { players, deletions }: Store,
  player: PlayerId,
  name: string,
): Promise<void> {
  await players.changeProfile(player, { name });
  for (const alias of await players.ids(player))
    for await (const page of pagesOf((after) => deletions.rooms(alias, after)))
      for (const { id } of page) await redactRoom(deletions, alias, id, { name, chat: false });
}

/** Deletes players. One that is cut short, by a fault or a kill, is finished later by any node. */
export class Deletions {
  readonly #running = new Map<PlayerId, Promise<void>>();

  constructor(
    private readonly store: Store,
    private readonly rooms: Rooms,
  ) {}

  async deletePlayer(player: PlayerId): Promise<void> {
    for (const id of await this.store.deletions.begin(player)) await this.#finish(id);
  }

  /** Starts from the first step, since a restore only records who is to be deleted. */
  async resume(): Promise<void> {
    for (const player of await this.store.deletions.unfinished()) await this.deletePlayer(player);
  }

  #finish(player: PlayerId): Promise<void> {
    const running =
      this.#running.get(player) ?? this.#erase(player).finally(() => this.#running.delete(player));
    this.#running.set(player, running);
    return running;
  }

  async #erase(player: PlayerId): Promise<void> {
    const { deletions, reader } = this.store;
    this.rooms.disconnectPlayer(
      player,
      new Problem("forbidden", phrase("This player's data has been deleted.")).wire,
    );
    for await (const page of pagesOf((after) => reader.deletions.rooms(player, after))) {
      const areShared = await Promise.all(page.map((room) => this.#announce(player, room)));
      for (const [index, { id }] of page.entries()) {
        if (areShared[index]) {
          await redactRoom(deletions, player, id, { name: DELETED_NAME, chat: true });
          await deletions.leaveRoom(player, id);
        } else await deleteRoom(deletions, id);
        this.rooms.release(id);
      }
    }
    await deletions.end(player);
  }

  /** Records the deletion as an event, so that every node's live room sees it. True if the room is shared. */
  async #announce(player: PlayerId, room: VisitedRoom): Promise<boolean> {
    const key = parseKey(room.key);
    if (!key.ok) return true;
    const { isShared } = modeOf(key.value);
    const mayBeInMemory =
      this.store.provider !== "sqlite" || this.rooms.find(room.id) !== undefined;
    if (isShared || mayBeInMemory)
      await this.rooms
        .open(key.value, player)
        .record(({ seq }) => (seq > 0 ? [{ type: "forgotten", member: player }] : []));
    return isShared;
  }
}
