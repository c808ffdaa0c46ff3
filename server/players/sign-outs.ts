import { Problem } from "@/lib/protocol/errors";
import { phrase } from "@/lib/words/words";
import type { Rooms } from "../rooms/rooms";
import type { Bus } from "../runtime/bus";
import type { Tables } from "../store/tables";

const BATCH_SIZE = 500;

/** Closes the games of devices that have been signed out, on whichever node. */
export function disconnectSignedOut(bus: Bus, { devices, deletions }: Tables, rooms: Rooms): void {
  bus.subscribe("signed-out", async () => {
    const open = rooms.all.flatMap(({ connections }) => connections);
    for (let from = 0; from < open.length; from += BATCH_SIZE) {
      const batch = open.slice(from, from + BATCH_SIZE);
      const signedOut = await devices.signedOutAmong(
        batch.flatMap(({ handshake }) => handshake.device?.id ?? []),
      );
      for (const { handshake, channel } of batch) {
        const { device } = handshake;
        if (!device || !signedOut.includes(device.id)) continue;
        // Deleting a player removes tokens too. Their page learns of the deletion by reconnecting.
        if (await deletions.hasBegun(device.player)) channel.drop();
        else
          channel.close(new Problem("forbidden", phrase("This device has been signed out.")).wire);
      }
    }
  });
}
