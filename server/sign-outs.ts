import type { Rooms } from "./rooms/rooms";
import type { Devices } from "./store/devices";

const ASKED_AT_ONCE = 500;

/** Closes the games of devices that have been signed out, on whichever node that was asked for. */
export class SignOuts {
  #seen: number | undefined;

  constructor(
    private readonly devices: Devices,
    private readonly rooms: Rooms,
  ) {}

  async catchUp(): Promise<void> {
    const count = await this.devices.signOutCount();
    if (count === this.#seen) return;
    const open = this.rooms.all.flatMap(({ connections }) => connections);
    for (let from = 0; from < open.length; from += ASKED_AT_ONCE) {
      const some = open.slice(from, from + ASKED_AT_ONCE);
      const out = await this.devices.signedOutAmong(
        some.flatMap(({ handshake }) => handshake.device?.id ?? []),
      );
      for (const { handshake, channel } of some)
        if (out.includes(handshake.device?.id ?? ""))
          channel.close({ code: "forbidden", message: "This device has been signed out." });
    }
    this.#seen = count;
  }
}
