import { setTimeout } from "node:timers/promises";
import { Mutex } from "async-mutex";
import type { RoomId } from "../log/room-log";
import type { Bus } from "../runtime/bus";
import { pagesOf } from "../store/db/paging";
import type { Packs } from "../store/log/packs";
import type { Rooms } from "./rooms";

/** It rests this many times as long as it works, which leaves the store to the games. */
const REST = 3;

/** Packs the logs of rooms that nobody is in, one round at a time. */
export class Packer {
  readonly #turns = new Mutex();
  #isStopped = false;

  constructor(
    private readonly packs: Pick<Packs, "rooms" | "packNext">,
    private readonly rooms: Pick<Rooms, "find">,
    bus: Bus,
    private readonly onError: (error: unknown) => void,
  ) {
    bus.subscribe("room-closed", ({ id }) => this.#pack(id));
  }

  /** For rooms of earlier releases, and those that were open when a server stopped. */
  async sweep(): Promise<void> {
    for await (const page of pagesOf((after) =>
      this.#isStopped ? Promise.resolve([]) : this.packs.rooms(after),
    ))
      for (const { id, hasRows } of page) if (hasRows) await this.#pack(id).catch(this.onError);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#turns.waitForUnlock();
  }

  #pack(id: RoomId): Promise<void> {
    return this.#turns.runExclusive(async () => {
      while (!this.#isStopped && !this.rooms.find(id)) {
        const began = performance.now();
        if (!(await this.packs.packNext(id))) return;
        await setTimeout(Math.min(200, REST * (performance.now() - began)));
      }
    });
  }
}
