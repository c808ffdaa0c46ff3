import { LRUCache } from "lru-cache";
import type { Instant } from "@/lib/basics/time";
import type { RoomId } from "../../log/room-log";
import type { ReceivedCommand } from "../connections/connection";

const REMEMBERED = 50_000;

/** The key has the whole command, so that another under the same number can't inherit its time. */
const keyOf = (id: RoomId, { player, command }: ReceivedCommand): string =>
  `${id}/${player}/${JSON.stringify({ ...command, after: undefined })}`;

/** When commands first reached the server, if the store could not take them then. It outlasts a room's time in memory. */
export class ArrivalTimes {
  // Made on first need: few sites ever have any.
  #times: LRUCache<string, Instant> | null = null;

  save(id: RoomId, received: ReceivedCommand): void {
    this.#times ??= new LRUCache({ max: REMEMBERED });
    this.#times.set(keyOf(id, received), this.get(id, received));
  }

  get(id: RoomId, received: ReceivedCommand): Instant {
    return this.#times?.get(keyOf(id, received)) ?? received.at;
  }
}
