import type { Rooms } from "./rooms/rooms";
import type { Tables } from "./store/tables";

const ASKED_AT_ONCE = 500;

/** Closes the games of devices that have been signed out, on whichever node that was asked for. */
export class SignOuts {
  #seen: number | undefined;

  constructor(
    private readonly store: Pick<Tables, "devices" | "erasures">,
    private readonly rooms: Rooms,
  ) {}

  async catchUp(): Promise<void> {
    const { devices, erasures } = this.store;
    const count = await devices.signOutCount();
    if (count === this.#seen) return;
    const open = this.rooms.all.flatMap(({ connections }) => connections);
    for (let from = 0; from < open.length; from += ASKED_AT_ONCE) {
      const some = open.slice(from, from + ASKED_AT_ONCE);
      const out = await devices.signedOutAmong(
        some.flatMap(({ handshake }) => handshake.device?.id ?? []),
      );
      for (const { handshake, channel } of some) {
        const { device } = handshake;
        if (!device || !out.includes(device.id)) continue;
        // A deletion takes tokens too. Connecting again tells that player's page what has happened.
        if (await erasures.hasBegun(device.player)) channel.drop();
        else channel.close({ code: "forbidden", message: "This device has been signed out." });
      }
    }
    this.#seen = count;
  }
}
