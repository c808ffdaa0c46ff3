import type { Socket } from "socket.io";
import type { PlayerId } from "../../lib/room/room";
import type { Tab } from "../rooms/audience";

/** A browser this far behind is cut off. It reconnects to a snapshot, and loses nothing. */
export const MAX_UNSENT_BYTES = 1024 * 1024;

export function dropIfSlow({ conn }: Socket): void {
  let unsent = 0;
  conn.on("flush", () => (unsent = 0));
  conn.on("packetCreate", ({ data }: { data?: string }) => {
    // Counting each packet's upkeep too bounds a pile of tiny ones.
    unsent += (data?.length ?? 0) + 100;
    if (unsent > MAX_UNSENT_BYTES) conn.close(true);
  });
}

export const tabOf = (socket: Socket, player: PlayerId): Tab => ({
  player,
  send: (name, message) => void socket.emit(name as string, message),
  close(why) {
    socket.emit("closed", why);
    socket.disconnect();
  },
});
