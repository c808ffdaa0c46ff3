import type { WireError } from "../../lib/protocol/errors";
import type { EventBody } from "../../lib/room/events";
import type { RoomKey } from "../../lib/room/key";
import { memberOf, type PlayerId } from "../../lib/room/room";
import { LiveRoom } from "./live-room";
import { type RoomId, roomIdOf } from "./log";
import type { Services } from "./services";

/** A room that nobody has used for this long leaves memory. It comes back whole from its log. */
const IDLE_MS = 60_000;

/** The rooms that this node has in memory. */
export class Rooms {
  readonly #live = new Map<RoomId, LiveRoom>();

  constructor(private readonly services: Services) {}

  get all(): LiveRoom[] {
    return [...this.#live.values()];
  }

  find(id: RoomId): LiveRoom | undefined {
    return this.#live.get(id);
  }

  open(key: RoomKey, player: PlayerId): LiveRoom {
    const id = roomIdOf(key, player);
    const known = this.#live.get(id);
    if (known) return known;
    const room = new LiveRoom(id, key, this.services);
    this.#live.set(id, room);
    room.spreadPresence(true);
    return room;
  }

  /** The rooms in memory that a player is a member of. */
  of(player: PlayerId): LiveRoom[] {
    return this.all.filter(({ room }) => memberOf(room, player));
  }

  /** Other rooms learn the name when the player next enters them. */
  async rename(player: PlayerId, name: string, rooms = this.of(player)): Promise<void> {
    const renamed: EventBody = { type: "renamed", member: player, name };
    await Promise.all(
      rooms.map((live) =>
        live.record((room) => ((memberOf(room, player)?.name ?? name) === name ? [] : [renamed])),
      ),
    );
  }

  dismiss(player: PlayerId, why: WireError): void {
    for (const tab of this.of(player).flatMap(({ tabs }) => tabs))
      if (tab.player === player) tab.close(why);
  }

  /** To be called every second or so. */
  tend(): void {
    for (const room of this.#live.values()) {
      const idleMs = room.idleMs();
      // A room that was asked for and never opened is not worth a minute of memory.
      if (idleMs >= IDLE_MS || (idleMs > 0 && room.room.seq === 0)) this.#live.delete(room.id);
      else room.tend();
    }
  }
}
