import type { RoomKey } from "@/lib/links/key";
import type { WireError } from "@/lib/protocol/errors";
import type { PlayerId } from "@/lib/room/room";
import { type RoomId, roomIdOf } from "../log/room-log";
import { ArrivalTimes } from "./commands/arrival-times";
import type { RoomDependencies } from "./dependencies";
import { LiveRoom } from "./live-room";

/** A room that nobody has used for this long leaves memory. It comes back whole from its log. */
const IDLE_MS = 45_000;

export class Rooms {
  readonly #live = new Map<RoomId, LiveRoom>();
  readonly #arrivals = new ArrivalTimes();

  constructor(private readonly deps: RoomDependencies) {
    // A room that is not in memory looks names up when it is opened.
    deps.bus.subscribe("renamed", ({ player, profile }) =>
      Promise.all(this.all.map((live) => live.changeProfile(player, profile))),
    );
  }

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
    const room = new LiveRoom(id, key, this.deps, this.#arrivals);
    this.#live.set(id, room);
    this.deps.otherNodes.subscribe(id);
    return room;
  }

  disconnectPlayer(player: PlayerId, why: WireError): void {
    for (const connection of this.all.flatMap(({ connections }) => connections))
      if (connection.player === player) connection.channel.close(why);
  }

  /** Takes a room out of memory at once, unless it is in use. */
  release(id: RoomId): void {
    if (this.#live.get(id)?.isInUse === false) this.#drop(id);
  }

  /** Call this about once a second. */
  tick(): void {
    for (const room of this.#live.values()) {
      const idleMs = room.idleMs();
      // A room that was asked for and never opened is not worth keeping.
      if (idleMs > 0 && room.room.seq === 0) this.#drop(room.id);
      else if (idleMs < IDLE_MS) room.tick();
      else {
        this.#drop(room.id);
        void this.deps.bus.publish({ type: "room-closed", id: room.id });
      }
    }
  }

  #drop(id: RoomId): void {
    this.#live.delete(id);
    this.deps.otherNodes.unsubscribe(id);
  }
}
