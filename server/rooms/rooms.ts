import type { WireError } from "../../lib/protocol/errors";
import type { RoomKey } from "../../lib/room/key";
import type { PlayerId } from "../../lib/room/room";
import { Arrivals } from "./arrivals";
import { LiveRoom } from "./live-room";
import { type RoomId, roomIdOf } from "./log";
import type { Services } from "./services";

/** A room that nobody has used for this long leaves memory. It comes back whole from its log. */
const IDLE_MS = 60_000;

/** The rooms that this node has in memory. */
export class Rooms {
  readonly #live = new Map<RoomId, LiveRoom>();
  readonly #arrivals = new Arrivals();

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
    const room = new LiveRoom(id, key, this.services, this.#arrivals);
    this.#live.set(id, room);
    this.services.otherNodes.follow(id);
    return room;
  }

  /** Rooms that are not in memory look the name up when they are opened. */
  async rename(player: PlayerId, name: string): Promise<void> {
    await Promise.all(this.all.map((live) => live.rename(player, name)));
  }

  dismiss(player: PlayerId, why: WireError): void {
    for (const connection of this.all.flatMap(({ connections }) => connections))
      if (connection.player === player) connection.channel.close(why);
  }

  /** Takes a room out of memory at once, unless it is in use. */
  release(id: RoomId): void {
    if (this.#live.get(id)?.isInUse === false) this.#drop(id);
  }

  /** To be called every second or so. */
  tend(): void {
    for (const room of this.#live.values()) {
      const idleMs = room.idleMs();
      // A room that was asked for and never opened is not worth a minute of memory.
      if (idleMs >= IDLE_MS || (idleMs > 0 && room.room.seq === 0)) this.#drop(room.id);
      else room.tend();
    }
  }

  #drop(id: RoomId): void {
    this.#live.delete(id);
    this.services.otherNodes.unfollow(id);
  }
}
